import { useMemo, useState } from 'react';
import type { BoardOdds } from '../../../board/odds.ts';
import { keepsNumbers, type Position } from '../../../core/game.ts';
import type { DisplayState } from '../../game/selectors.ts';
import { useDelayedFlag } from '../../kit/hooks.ts';

interface ShownOdds {
  readonly odds: BoardOdds | null;
  /** The odds are an earlier position's, and the solver is slow to replace them. */
  readonly faded: boolean;
}

interface Answer {
  readonly odds: BoardOdds;
  readonly position: Position;
  readonly gameId: string;
}

/** The odds to draw. While the solver works on a new position the last ones stay, so nothing blinks. */
export function useOdds({ advice, details }: DisplayState, position: Position): ShownOdds {
  const current = advice.oddsShown ? advice.odds : null;
  const [last, setLast] = useState<Answer | null>(null);
  if (current && current !== last?.odds) setLast({ odds: current, position, gameId: details.id });
  if (last && (!advice.oddsShown || last.gameId !== details.id)) setLast(null);

  const kept = useMemo(
    () => (!current && last ? carryOver(last, position) : null),
    [current, last, position],
  );

  return { odds: current ?? kept, faded: useDelayedFlag(kept !== null) };
}

/**
 * An earlier answer, less the cells that are open now. A certainty holds however much more is
 * opened. It is dropped if a number that it may rest on has gone, as after an undo.
 */
function carryOver({ odds, position: before }: Answer, { cells }: Position): BoardOdds | null {
  if (cells.length !== before.cells.length) return null;
  const lostNumber = !keepsNumbers(before.cells, cells);
  const probabilities = odds.probabilities.map((chance, cell) => {
    const isCertain = chance === 0 || chance === 1;
    return typeof cells[cell] === 'number' || (isCertain && lostNumber) ? null : chance;
  });
  return { ...odds, probabilities };
}
