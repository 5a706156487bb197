import { Draft } from '../../core/draft.ts';
import type { Game } from '../../core/game.ts';
import { replay } from '../../core/play.ts';
import type { Odds } from '../answers.ts';
import { targetsOf } from '../review/index.ts';
import { PlayerKnowledge, type Verdict } from './player-knowledge.ts';

/** A moment of a game at which a technique came up. */
export interface Decision extends Pick<
  Verdict,
  'outcome' | 'technique' | 'cell' | 'isRepeat' | 'luck'
> {
  /** The index of the move. */
  readonly move: number;
  /** Whether the step involves a mine that the player had not yet shown to know. */
  readonly hasNewMine: boolean;
  /** The board before the move. */
  readonly shown: Game['cells'];
  /** The odds of `shown`, counted if they are asked for. */
  readonly odds: () => Odds;
}

/** The decisions of a checked game, in order. `shown` and `odds` hold until the next one. */
export function* decisionsOf(game: Game): Generator<Decision> {
  const draft = new Draft(replay(game, []));
  const player = new PlayerKnowledge(game);
  const mines = new Set(game.mines);
  for (const [index, move] of game.moves.entries()) {
    const next = game.moves.at(index + 1);
    const marks = move.type === 'flag' || move.type === 'question';
    // A flag that the very next move takes off again is a slip of the hand.
    const isSlip = next?.cell === move.cell && next.type !== 'dig';
    const flags = move.type === 'flag' && draft.cells[move.cell] !== 'flag' && !isSlip;
    let step: Verdict | undefined;
    if (draft.status === 'playing' && flags) step = player.flag(move.cell, mines.has(move.cell));
    if (draft.status === 'playing' && !marks) {
      step = player.open(
        targetsOf({ ...game, cells: draft.cells }, move),
        game.status === 'lost' && !next,
      );
    }
    if (step) {
      const { position } = player;
      const hasNewMine = step.mines.some((mine) => position.cells[mine] !== 'flag');
      yield { ...step, move: index, hasNewMine, shown: draft.cells, odds: () => player.odds };
      if (step.outcome === 'found') player.learn(step);
    }
    draft.apply(move);
    if (!marks) player.see(draft.cells);
  }
}
