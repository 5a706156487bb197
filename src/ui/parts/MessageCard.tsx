import { shallowEqual } from '@xstate/react';
import { forwardRef } from 'react';
import { isOver } from '../../core/game.ts';
import { Answers } from '../features/result/Answers.tsx';
import { useScreen, useGame, useGameSelector, useReportDrawn } from '../game/context.ts';
import type { Snapshot } from '../game/selectors.ts';
import { rulesText, sizeLabel } from '../game/texts.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { lazy } from '../kit/lazy.tsx';
import { withClass, type PartProps } from '../kit/part-props.ts';
import { Message } from './Message.tsx';

const Figures = lazy(async () => (await import('../features/result/Figures.tsx')).Figures);

// A server's `style` attribute would break a strict content security policy.
const CONFETTI = Array.from({ length: 28 }, (_, piece) => (
  <i key={piece} ref={(element) => element?.style.setProperty('--mw-piece', `${piece}`)} />
));

/** Selects nothing during play, so that a move does not draw the card again. */
function selectResult(snapshot: Snapshot) {
  const { game, details, judging } = snapshot.context;
  const asks = snapshot.matches('confirmRestart');
  return game && (asks || snapshot.hasTag('ended')) ? { game, details, asks, judging } : null;
}

/**
 * The message, which at the end of a game becomes a card with the result and the answers to "Play
 * again?". `<Controls>` then leaves those answers out.
 */
export const MessageCard = forwardRef<HTMLDivElement, PartProps>(function MessageCard(props, ref) {
  const { t, detailedFigures } = useGame();
  const { controls, resultNote } = useScreen();
  useReportDrawn('MessageCard');
  const result = useGameSelector(selectResult, shallowEqual);
  // The key keeps the message the same element when the card appears around it.
  if (!result) {
    return (
      <div {...withClass('mw-panel mw-reset', props)} ref={ref}>
        <div key="message">
          <Message />
        </div>
      </div>
    );
  }

  const { game, details, asks, judging } = result;
  const note = resultNote?.gameId === details.id && isOver(game) ? resultNote : undefined;
  const status = isOver(game) && !details.owner ? game.status : 'none';
  const outcome = status === 'won' && note?.best ? 'best' : status;
  const offer = controls.find(({ place }) => place === 'offer');
  return (
    <div
      data-part="result"
      data-outcome={outcome}
      data-judged={judging ? undefined : ''}
      {...withClass('mw-panel mw-surface mw-reset', props)}
      ref={ref}
    >
      {status === 'won' && (
        <div key={outcome} className="mw-confetti" aria-hidden="true">
          {outcome === 'best' ? CONFETTI : CONFETTI.slice(0, 10)}
        </div>
      )}
      <p className="mw-eyebrow">
        {status === 'won' && <Icon name={outcome === 'best' ? 'star' : 'tick'} />}
        <span>
          {note?.text ?? [sizeLabel(game, t), rulesText(game.rules, t)].filter(Boolean).join(' · ')}
        </span>
      </p>
      <div key="message" className="mw-outcome">
        <Message />
        {offer && <Button action={offer} className="mw-offer" />}
      </div>
      {asks && (
        <div className="mw-result-foot">
          <Answers controls={controls} />
          {detailedFigures && isOver(game) && <Figures game={game} clicks={details.clicks} />}
        </div>
      )}
    </div>
  );
});
