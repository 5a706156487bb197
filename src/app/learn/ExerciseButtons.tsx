import { useState, type ReactNode } from 'react';
import { makePuzzleLink } from '../../formats/puzzle-link.ts';
import type { Exercise } from './exercise.ts';
import { useLearn } from './LearnProvider.ts';
import { isTechnique, LESSON_IDS } from './lessons.ts';
import type { LearnSnapshot } from './machine.ts';
import { SET_SIZE } from './set.ts';
import type { Task } from './tasks.ts';

interface ExerciseButtonsProps {
  readonly snapshot: LearnSnapshot;
  readonly task: Task;
  readonly onPlayJunior: () => void;
}

type Button = readonly [label: string, onClick: () => void];

/** What the player can do besides a move. Unless there is a move to make, the first button leads. */
export function ExerciseButtons({ snapshot, task, onPlayJunior }: ExerciseButtonsProps): ReactNode {
  const { t, send } = useLearn();
  const { walkthrough, slide, set, asked } = snapshot.context;
  const start = (next: Task) => () => send({ type: 'task.start', task: next });
  const showProof = (): void => send({ type: 'proof.open' });
  const close = (): void => send({ type: 'proof.close' });
  const canGoOn = snapshot.can({ type: 'task.next' });
  const hasProof = snapshot.can({ type: 'proof.open' });
  const isTrying = snapshot.matches({ exercise: 'trying' });

  function buttons(): (Button | false)[] {
    if (walkthrough) {
      const move = (by: 1 | -1) => () => send({ type: 'slide.move', by });
      return [
        slide < walkthrough.slides.length - 1 && [t(slide === 0 ? 'stepByStep' : 'next'), move(1)],
        [t('gotIt'), close],
        slide > 0 && [t('previous'), move(-1)],
      ];
    }
    if (isTrying && !canGoOn) return [hasProof && [t('showMe'), showProof]];
    const proof: Button | false = hasProof && [t('showProof'), showProof];
    if (snapshot.matches({ exercise: 'refuted' })) return [proof, [t('tryPuzzleAgain'), close]];
    if (canGoOn) {
      const endsSet = task.kind === 'set' && set?.length === SET_SIZE;
      return [[t(endsSet ? 'showSummary' : 'next'), () => send({ type: 'task.next' })], proof];
    }
    if (task.kind !== 'lesson' || !snapshot.matches({ exercise: 'solved' })) return [];
    const { lesson } = task;
    // The first course has taught the two rules of one number already.
    const next = lesson === 'basics' ? '1-1' : LESSON_IDS[LESSON_IDS.indexOf(lesson) + 1];
    return [
      lesson === 'basics' && [t('playJunior'), onPlayJunior],
      next
        ? [t('nextLesson'), start({ kind: 'lesson', lesson: next })]
        : [t('todaysSet'), start({ kind: 'set' })],
      isTechnique(lesson) && [t('practise'), start({ kind: 'puzzles', technique: lesson })],
      proof,
    ];
  }

  const hasLead = canGoOn || !isTrying;
  // A link holds a whole board.
  const puzzle =
    task.kind !== 'lesson' && asked?.exercise.position.mineCount !== undefined && asked.exercise;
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
      {puzzle && !walkthrough && <CopyLink exercise={puzzle} />}
    </div>
  );
}

function CopyLink({ exercise }: { readonly exercise: Exercise }): ReactNode {
  const { t } = useLearn();
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  const link = `${location.origin}${location.pathname}#${makePuzzleLink(exercise)}`;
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
