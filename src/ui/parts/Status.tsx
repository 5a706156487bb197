import { useSelector } from '@xstate/react';
import { forwardRef } from 'react';
import { minesLeft } from '../../core/game.ts';
import { boardOf } from '../../machine/context.ts';
import { clockText, rulesText, sizeText } from '../format.ts';
import { useGameContext } from '../GameProvider.ts';
import { useMinesweeper } from './hooks.ts';
import { withClass, type PartProps } from './part-props.ts';

/** The mine counter. It draws nothing when there is no board, or no total. */
export const MinesLeft = forwardRef<HTMLSpanElement, PartProps>(function MinesLeft(props, ref) {
  const { t, actor } = useGameContext();
  const board = useSelector(actor, ({ context }) => boardOf(context));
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
  const { t, actor } = useGameContext();
  const text = useSelector(actor, ({ context }) => {
    const { game, details } = context;
    const board = boardOf(context);
    if (!board) return null;
    const facts = [
      sizeText(board),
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
  const { t } = useGameContext();
  const text = useMinesweeper(({ game, elapsedMs }) => game && clockText(elapsedMs));
  if (!text) return null;
  return (
    <span
      role="timer"
      aria-label={t('time')}
      data-part="clock"
      {...withClass('mw-clock', props)}
      ref={ref}
    >
      {text}
    </span>
  );
});
