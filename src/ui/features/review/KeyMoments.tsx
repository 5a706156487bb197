import { useEffect, useId, useRef, type ReactNode } from 'react';
import { advice } from '../../../locales/en.json?advice';
import { stepOf } from '../../../machine/timeline.ts';
import type { KeyMoment, Review } from '../../../solver/answers.ts';
import { useGame, useTexts } from '../../game/context.ts';
import type { DisplayState } from '../../game/selectors.ts';
import { chanceText } from '../../game/texts.ts';

/** Each kind of moment has its own shape as well as its own colour, here and on the timeline. */
export const MOMENT_SYMBOLS: Record<KeyMoment['kind'], string> = {
  missedSafeCell: '▲',
  poorGuess: '▲',
  provedMine: '✕',
  wrongFlag: '✕',
  forcedGuess: '●',
  longThink: '◇',
};

interface KeyMomentsProps {
  readonly display: DisplayState;
  readonly review: Review;
}

/** A game's mistakes, guesses and longest thinks. Each is a button that goes to its move. */
export function KeyMoments({ display, review }: KeyMomentsProps): ReactNode {
  const { send } = useGame();
  const t = useTexts(advice);
  const heading = useId();
  const { keyMoments, moves } = review;
  const list = useRef<HTMLOListElement>(null);
  const step = stepOf(display);

  // Only the list scrolls to the present moment: `scrollIntoView` would move the host's page too.
  useEffect(() => {
    const ol = list.current;
    const item = ol?.querySelector<HTMLElement>('[aria-current]');
    if (!ol || !item) return;
    const reveal = (at: number, start: number, size: number, room: number): number =>
      Math.min(Math.max(at, start + size - room), start);
    ol.scrollLeft = reveal(ol.scrollLeft, item.offsetLeft, item.offsetWidth, ol.clientWidth);
    ol.scrollTop = reveal(ol.scrollTop, item.offsetTop, item.offsetHeight, ol.clientHeight);
  }, [step]);

  if (keyMoments.length === 0) return null;

  const detailOf = ({ move, kind, thinkMs, proof }: KeyMoment): string => {
    const figure =
      kind === 'longThink'
        ? t('seconds', { seconds: t.number(thinkMs / 1000, 1) })
        : moves[move].risk < 1 &&
          t('momentRisk', { risk: chanceText(moves[move].risk, moves[move].exact, t) });
    const name = proof && t(`technique.${proof.technique}`);
    const technique =
      name && (kind === 'longThink' ? name : t('missedTechnique', { technique: name }));
    return [t('moveNumber', { move: move + 1 }), figure, technique].filter(Boolean).join(' · ');
  };
  return (
    <div className="mw-moments mw-reset" role="group" aria-labelledby={heading}>
      <p id={heading} className="mw-moments-title">
        {t('keyMoments')}
      </p>
      <ol ref={list}>
        {keyMoments.map((moment) => (
          <li key={moment.move}>
            <button
              type="button"
              className="mw-moment"
              aria-current={moment.move === step ? 'step' : undefined}
              onClick={() => send({ type: 'review.seek', step: moment.move })}
            >
              <span className="mw-moment-symbol" data-moment={moment.kind} aria-hidden="true">
                {MOMENT_SYMBOLS[moment.kind]}
              </span>
              <span>{t(`moment.${moment.kind}`)}</span>{' '}
              <span className="mw-moment-detail">{detailOf(moment)}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
