import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Messages } from '../../i18n/index.ts';
import { gameOf } from '../../machine/context.ts';
import { stepOf } from '../../machine/moments.ts';
import type { MoveReview, Review } from '../../solver/answers.ts';
import { useAllTexts } from '../all-texts.ts';
import { Icon } from '../controls/Icon.tsx';
import { chanceText } from '../figures.ts';
import { focusedNear } from '../host/use-focus.ts';
import type { View } from '../view.ts';
import { useSurroundings } from '../surroundings.ts';

/** Each kind of moment has its own shape as well as its own colour. */
const SIGNS: Partial<Record<MoveReview['verdict'], string>> = {
  forcedGuess: '●',
  needlessGuess: '▲',
  provedMine: '✕',
};

/** The slider over a game's moves, with its guesses and mistakes marked, and the game's figures. */
export function Timeline({ view }: { readonly view: View }): ReactNode {
  const t = useAllTexts();
  const { send } = useSurroundings();
  const slider = useRef<HTMLInputElement>(null);
  const { moves } = gameOf(view);
  const step = stepOf(view);
  const judged = view.details.minesMoved ? null : view.review;
  const caption = captionOf(view, judged, t);
  const seek = (to: number): void => send({ type: 'review.seek', step: to });

  // The review's keys begin on the slider, which may arrive after the screen has changed.
  useEffect(() => {
    const input = slider.current;
    if (input?.closest('[data-minewise]')?.contains(focusedNear(input))) input.focus();
  }, []);

  const signs = useMemo(
    () =>
      judged?.moves.map(
        ({ verdict }, index) =>
          SIGNS[verdict] && (
            <span
              key={index}
              data-verdict={verdict}
              style={{ left: `${(100 * index) / judged.moves.length}%` }}
            >
              {SIGNS[verdict]}
            </span>
          ),
      ),
    [judged],
  );

  const stepButton = (name: 'previousMove' | 'nextMove', to: number): ReactNode => (
    <button type="button" className="mw-round" onClick={() => seek(to)}>
      <Icon name={name} label={t[name]} />
    </button>
  );

  return (
    <div className="mw-timeline">
      <p className="mw-caption">{caption}</p>
      {stepButton('previousMove', step - 1)}
      <div className="mw-track">
        <div className="mw-signs" aria-hidden="true">
          {signs}
        </div>
        <input
          ref={slider}
          type="range"
          data-takes-focus=""
          aria-label={t.timeline}
          aria-valuetext={caption}
          max={moves.length}
          value={step}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
      </div>
      {stepButton('nextMove', step + 1)}
      <p className="mw-summary">{view.review && summaryOf(view.review, judged !== null, t)}</p>
    </div>
  );
}

function captionOf(view: View, judged: Review | null, t: Messages): string {
  const { moves } = gameOf(view);
  const step = stepOf(view);
  if (step === moves.length) return t.finalBoard;
  const move = t.labelled(t.moveOf(step + 1, moves.length), t[moves[step].type]);
  const verdict = judged && verdictText(judged.moves[step], view.moment?.status === 'ready', t);
  return verdict ? `${move} · ${verdict}` : move;
}

function verdictText(move: MoveReview, isFirst: boolean, t: Messages): string {
  const [risk, best] = [move.risk, move.bestRisk].map((chance) =>
    chanceText(chance, move.exact, t),
  );
  return {
    mark: '',
    safe: isFirst ? t.verdictFirst : t.verdictSafe,
    forcedGuess: `${SIGNS.forcedGuess} ${t.verdictForced(risk, best)}`,
    needlessGuess: `${SIGNS.needlessGuess} ${t.verdictNeedless(risk)}`,
    provedMine: `${SIGNS.provedMine} ${t.verdictMine}`,
  }[move.verdict];
}

function summaryOf({ metrics, survival, moves }: Review, judged: boolean, t: Messages): string {
  const exact = moves.every((move) => move.exact);
  const figures = [
    `${metrics.bbbvPerSecond.toFixed(2)} 3BV/s`,
    `${t.efficiency} ${Math.round(metrics.efficiency * 100)}%`,
  ];
  if (judged) figures.push(`${t.survival} ${chanceText(survival, exact, t)}`);
  return figures.join(' · ');
}
