import { forwardRef } from 'react';
import { ClockView, CounterView } from '../../board/status.tsx';
import { isOver, minesLeft } from '../../core/game.ts';
import { isCut } from '../../core/position.ts';
import { boardOf } from '../../machine/context.ts';
import { useGame, useGameSelector } from '../game/context.ts';
import { rulesText, sizeText } from '../game/texts.ts';
import { withClass, type PartProps } from '../kit/part-props.ts';
import { useMinesweeper } from './hooks.ts';

/** The mine counter. It draws nothing when there is no board, or no total. */
export const MinesLeft = forwardRef<HTMLSpanElement, PartProps>(function MinesLeft(props, ref) {
  const { t } = useGame();
  const board = useGameSelector(({ context }) => boardOf(context));
  const left = board ? minesLeft(board) : undefined;
  if (left === undefined) return null;
  return <CounterView minesLeft={left} messages={t.messages} lang={t.tag} {...props} ref={ref} />;
});

/** The board's size, and whether the game is no-guess or assisted. */
export const BoardInfo = forwardRef<HTMLSpanElement, PartProps>(function BoardInfo(props, ref) {
  const { t } = useGame();
  const text = useGameSelector(({ context }) => {
    const { game, details } = context;
    const board = boardOf(context);
    if (!board) return null;
    const facts = [
      !isCut(board) && sizeText(board, t),
      game && rulesText(game.rules, t),
      details.assisted && t('assisted'),
    ];
    return facts.filter(Boolean).join(' · ');
  });
  return (
    text && (
      <span {...withClass('mw-about', props)} ref={ref}>
        {text}
      </span>
    )
  );
});

/** The clock. It draws nothing when there is no game.  */
export const Clock = forwardRef<HTMLSpanElement, PartProps>(function Clock(props, ref) {
  const { t, hideClock } = useGame();
  const seconds = useMinesweeper(({ game, elapsedMs }) => game && Math.floor(elapsedMs / 1000));
  const isHidden = useMinesweeper(({ game }) => hideClock && game !== null && !isOver(game));
  if (seconds === null) return null;
  // A hidden clock keeps its place in the line.
  if (isHidden) return <span {...props} ref={ref} />;
  return (
    <ClockView elapsedMs={seconds * 1000} messages={t.messages} lang={t.tag} {...props} ref={ref} />
  );
});
