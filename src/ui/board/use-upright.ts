import { useSelector } from '@xstate/react';
import { boardOf } from '../../machine/context.ts';
import type { GameActor, Snapshot } from '../selectors.ts';
import { useMediaQuery } from './use-media-query.ts';

const UPRIGHT_PHONE = '(orientation: portrait) and (pointer: coarse) and (max-width: 40rem)';
/** This many columns fit across any phone as they are. */
const FITTING_COLUMNS = 10;

/** Whether the board is drawn transposed: a wide board, on a phone that is held upright. */
export function useUpright(actor: GameActor): boolean {
  const isWide = useSelector(actor, selectIsWide);
  return useMediaQuery(UPRIGHT_PHONE) && isWide;
}

function selectIsWide({ context }: Snapshot): boolean {
  const board = boardOf(context);
  return board !== null && board.width > Math.max(board.height, FITTING_COLUMNS);
}
