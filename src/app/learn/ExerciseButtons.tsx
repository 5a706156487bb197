import { useState, type ReactNode } from 'react';
import { makePuzzleLink } from '../../formats/puzzle-link.ts';
import { unsolved, type Exercise } from './exercise.ts';
import { useLearn } from './LearnProvider.ts';
import { isTechnique, LESSON_IDS } from './lessons.ts';
import type { LearnSnapshot } from './machine.ts';
import type { Task } from './tasks.ts';

interface ExerciseButtonsProps {
  readonly snapshot: LearnSnapshot;
  readonly exercise: Exercise;
  readonly task: Task;
  /** The proof's slide that is on show, and how many it has. */
  readonly slide: number;
  readonly slides: number;
  readonly onSlide: (slide: number) => void;
  readonly onShowProof: () => void;
  readonly onPlayJunior: () => void;
}

type Button = readonly [label: string, onClick: () => void];

/** What the player can do besides a move. Unless there is a move to make, the first button leads. */
export function ExerciseButtons(props: ExerciseButtonsProps): ReactNode {
  const { snapshot, exercise, task, slide, slides, onSlide, onShowProof, onPlayJunior } = props;
  const { t, send } = useLearn();
  const start = (next: Task) => () => send({ type: 'task.start', task: next });
  const close = (): void => send({ type: 'proof.close' });
  const canGoOn = snapshot.can({ type: 'task.next' });

  function buttons(): (Button | false)[] {
    if (canGoOn) return [[t('next'), () => send({ type: 'task.next' })]];
    if (snapshot.matches({ exercise: 'trying' })) {
      return [snapshot.can({ type: 'proof.open' }) && [t('showMe'), onShowProof]];
    }
    if (snapshot.matches({ exercise: 'refuted' }))
      return [
        [t('showProof'), onShowProof],
        [t('tryPuzzleAgain'), close],
      ];
    if (snapshot.matches({ exercise: 'proof' })) {
      const forwards: Button = [
        slide === 0 ? t('stepByStep') : t('next'),
        () => onSlide(slide + 1),
      ];
      return [
        slide < slides - 1 && forwards,
        [t('gotIt'), close],
        slide > 0 && [t('previous'), () => onSlide(slide - 1)],
      ];
    }
    if (task.kind !== 'lesson' || !snapshot.matches({ exercise: 'solved' })) return [];
    const { lesson } = task;
    // The first course has taught the two rules of one number already.
    const next = lesson === 'basics' ? '1-1' : LESSON_IDS[LESSON_IDS.indexOf(lesson) + 1];
    return [
      lesson === 'basics' && [t('playJunior'), onPlayJunior],
      next
        ? [t('nextLesson'), start({ kind: 'lesson', lesson: next, step: 0 })]
        : [t('puzzles'), start({ kind: 'puzzles' })],
      isTechnique(lesson) && [t('practise'), start({ kind: 'puzzles', technique: lesson })],
    ];
  }

  const hasLead = canGoOn || !snapshot.matches({ exercise: 'trying' });
  return (
    <div className="learn-buttons">
      {buttons()
        .filter((button) => button !== false)
        .map(([label, onClick], index) => (
          <button
            key={label}
            type="button"
            className="mw-button"
            data-primary={hasLead && index === 0 ? '' : undefined}
            onClick={onClick}
          >
            {label}
          </button>
        ))}
      {task.kind !== 'lesson' && <CopyLink exercise={exercise} />}
    </div>
  );
}

function CopyLink({ exercise }: { readonly exercise: Exercise }): ReactNode {
  const { t } = useLearn();
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  const link = `${location.origin}${location.pathname}#${makePuzzleLink(unsolved(exercise))}`;
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
  if (outcome === 'refused') {
    return (
      <label className="learn-link">
        {t('copyLinkByHand')}{' '}
        <input readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
    );
  }
  return (
    <button
      type="button"
      className="mw-control"
      aria-live="polite"
      onClick={() =>
        copy().then(
          () => setOutcome('copied'),
          () => setOutcome('refused'),
        )
      }
    >
      {outcome ? t('linkCopied') : t('copyLink')}
    </button>
  );
}
