import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { activeElementOf } from '../../../board/elements.ts';
import type { Game } from '../../../core/game.ts';
import { gameMetrics } from '../../../core/metrics.ts';
import { advice } from '../../../locales/en.json?advice';
import { gameOf } from '../../../machine/context.ts';
import { stepOf } from '../../../machine/timeline.ts';
import type { MoveReview, Review } from '../../../solver/answers.ts';
import { useGame, useTexts } from '../../game/context.ts';
import type { DisplayState } from '../../game/selectors.ts';
import { chanceText, type Texts } from '../../game/texts.ts';
import { Icon } from '../../kit/Icon.tsx';
import { MOMENT_SYMBOLS } from './KeyMoments.tsx';

/** What a screen reader would spell out in a caption: the dot, and a verdict's symbol. */
const SIGNS = /\s·\s(\p{So}\s)?/u;

/** The slider over a game's moves, with its guesses and mistakes marked, and the game's figures. */
export function Timeline({ display }: { readonly display: DisplayState }): ReactNode {
  const { send, detailedFigures } = useGame();
  const t = useTexts(advice);
  const slider = useRef<HTMLInputElement>(null);
  const game = gameOf(display);
  const { moves } = game;
  const step = stepOf(display);
  const judged = display.details.minesMoved ? null : display.review;
  const caption = captionOf(display, judged, t);
  const { review, details } = display;
  const summary = useMemo(
    () => review && summaryOf(review, game, details, detailedFigures, t),
    [review, game, details, detailedFigures, t],
  );
  const seek = (to: number): void => send({ type: 'review.seek', step: to });

  // The review's keys begin on the slider, which may arrive after the screen has changed.
  useEffect(() => {
    const input = slider.current;
    if (input?.closest('[data-minewise]')?.contains(activeElementOf(input))) input.focus();
  }, []);

  const symbols = useMemo(
    () =>
      judged?.keyMoments.map(({ move, kind }) => (
        <span
          key={move}
          data-moment={kind}
          data-verdict={kind === 'longThink' ? undefined : judged.moves[move].verdict}
          style={{ left: `${(100 * move) / judged.moves.length}%` }}
        >
          {MOMENT_SYMBOLS[kind]}
        </span>
      )),
    [judged],
  );

  const stepButton = (name: 'previousMove' | 'nextMove', to: number): ReactNode => (
    <button type="button" className="mw-round" onClick={() => seek(to)}>
      <Icon name={name} label={t(name)} />
    </button>
  );

  return (
    <div className="mw-timeline">
      <p className="mw-caption">{caption}</p>
      {stepButton('previousMove', step - 1)}
      <div className="mw-track">
        <div className="mw-signs" aria-hidden="true">
          {symbols}
        </div>
        <input
          ref={slider}
          type="range"
          data-takes-focus={display.advice.asked === undefined ? '' : undefined}
          aria-label={t('timeline')}
          aria-valuetext={caption.replace(SIGNS, ', ')}
          max={moves.length}
          value={step}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
      </div>
      {stepButton('nextMove', step + 1)}
      <p className="mw-summary">{summary}</p>
    </div>
  );
}

function captionOf(display: DisplayState, judged: Review | null, t: Texts<'advice'>): string {
  const { moves } = gameOf(display);
  const step = stepOf(display);
  if (step === moves.length) return t('finalBoard');
  const move = t('labelled', {
    label: t('moveOf', { move: step + 1, moves: moves.length }),
    value: t(moves[step].type),
  });
  const verdict = judged && verdictText(judged.moves[step], display.moment?.status === 'ready', t);
  return verdict ? `${move} · ${verdict}` : move;
}

function verdictText(move: MoveReview, isFirst: boolean, t: Texts<'advice'>): string {
  const [risk, best] = [move.risk, move.bestRisk].map((chance) =>
    chanceText(chance, move.exact, t),
  );
  if (move.poorGuess) return `${MOMENT_SYMBOLS.poorGuess} ${t('verdictPoor', { risk, best })}`;
  if (move.unavoidable) return `${MOMENT_SYMBOLS.forcedGuess} ${t('verdictUnavoidable')}`;
  return {
    mark: '',
    safe: isFirst ? t('verdictFirst') : t('verdictSafe'),
    forcedGuess: `${MOMENT_SYMBOLS.forcedGuess} ${t('verdictForced', { risk, best })}`,
    needlessGuess: `${MOMENT_SYMBOLS.missedSafeCell} ${t('verdictNeedless', { risk })}`,
    provedMine: `${MOMENT_SYMBOLS.provedMine} ${t('verdictMine')}`,
  }[move.verdict];
}

function summaryOf(
  { metrics, survival, moves }: Review,
  game: Game,
  { clicks, minesMoved }: DisplayState['details'],
  detailed: boolean,
  t: Texts<'advice'>,
): string {
  const { ioe } = gameMetrics({ ...game, clicks });
  const exact = moves.every((move) => move.exact);
  const speed = [
    ...(metrics.bbbvPerSecond === undefined
      ? []
      : [`${t.number(metrics.bbbvPerSecond, 2)} ${t('bbbvPerSecond')}`]),
    ...(ioe === undefined ? [] : [`${t('ioe')} ${t.number(ioe, 2)}`]),
    `${t('throughput')} ${t.number(metrics.throughput, 2)}`,
  ];
  const figures = detailed ? speed : [];
  if (!minesMoved) figures.push(`${t('survival')} ${chanceText(survival, exact, t)}`);
  return figures.join(' · ');
}
