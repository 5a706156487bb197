import { forwardRef } from 'react';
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
  return (
    <span {...withClass('mw-counter mw-reset', props)} ref={ref}>
      <span data-part="mines-left">{left}</span> <span>{t('minesLeft', { mines: left })}</span>
    </span>
  );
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

/** The clock. It draws nothing when there is no game. Screen readers never announce a timer. */
export const Clock = forwardRef<HTMLSpanElement, PartProps>(function Clock(props, ref) {
  const { t, hideClock } = useGame();
  const text = useMinesweeper(({ game, elapsedMs }) => {
    if (!game) return null;
    return hideClock && !isOver(game) ? '' : clockText(elapsedMs);
  });
  if (text === null) return null;
  return (
    <span
      role="timer"
      aria-label={t('time')}
      aria-hidden={text ? undefined : true}
      data-part="clock"
      {...withClass('mw-clock', props)}
      ref={ref}
    >
      {text}
    </span>
  );
});

/** `1:24`, or `1:01:24` from an hour on. */
function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (figure: number): string => String(figure % 60).padStart(2, '0');
  const hours = Math.floor(minutes / 60);
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}
