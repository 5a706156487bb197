import { Draft } from '../../core/draft.ts';
import { isFlagged, type Game, type Move, type Position } from '../../core/game.ts';
import { neighbours } from '../../core/grid.ts';
import { checkObject, MinewiseError } from '../../core/errors.ts';
import { gameMetrics } from '../../core/metrics.ts';
import { replay } from '../../core/play.ts';
import type { KeyMoment, MoveReview, Review } from '../answers.ts';
import { drain, type Steps } from '../steps.ts';
import { Judge } from './judge.ts';
import { keyMomentOf, longestThinks } from './key-moments.ts';

/** Judges each move of a game from what was visible before it, and lists the key moments. */
export function reviewGame(game: Game): Review {
  return drain(reviewSteps(game));
}

/** `reviewGame` with a pause after each move. */
export function* reviewSteps(game: Game): Steps<Review> {
  const played = checkedReplay(game);
  const draft = new Draft(replay(played, []));
  const { width, height, mineCount } = played;
  const position = { width, height, mineCount, cells: draft.cells };
  const judge = new Judge(position);
  const safeStart = played.rules.firstDig !== 'blind' || played.firstCell !== undefined;
  const moves: MoveReview[] = [];
  const keyMoments: KeyMoment[] = [];
  const longThinks = longestThinks(played.moves);

  for (const move of played.moves) {
    const targets = targetsOf(position, move);
    const loses = played.status === 'lost' && moves.length === played.moves.length - 1;
    const spared = played.rules.firstDig !== 'blind' || move.cell === played.firstCell;
    let review: MoveReview;
    if (draft.status === 'ready' && !loses && (targets.length === 0 ? safeStart : spared)) {
      review = {
        verdict: targets.length === 0 ? 'mark' : 'safe',
        risk: 0,
        bestRisk: 0,
        exact: true,
      };
    } else {
      review = judge.judge(targets);
    }
    if (review.risk > 0 || longThinks.has(moves.length)) {
      const judged = { moves: played.moves, index: moves.length, targets, review };
      keyMoments.push(keyMomentOf(position, judge, judged));
    }
    moves.push(review);
    draft.apply(move);
    if (targets.length > 0) judge.boardChanged();
    yield moves.length / played.moves.length;
  }
  const survival = moves.reduce((chance, { risk }) => chance * (1 - risk), 1);
  return { moves, survival, metrics: gameMetrics(played), keyMoments };
}

/** The game as its own layout and moves make it, whatever its other fields claim. */
export function checkedReplay(game: Game): Game {
  checkObject('invalid-game', 'The game', game);
  if (!Array.isArray(game.moves)) {
    throw new MinewiseError('invalid-game', 'The game has no list of moves: use createGame.');
  }
  const played = replay(game, game.moves);
  if (played.moves.length === game.moves.length) return played;
  const idle = game.moves.length - played.moves.length;
  const message = `${idle} of the game’s moves change nothing: build it with play or replay.`;
  throw new MinewiseError('invalid-game', message);
}

/** The cells that a move digs, before any flood. */
export function targetsOf(position: Position, { type, cell }: Move): number[] {
  if (type !== 'chord') return type === 'dig' ? [cell] : [];
  return neighbours(position, cell).filter((next) => {
    const shown = position.cells[next];
    return typeof shown !== 'number' && !isFlagged(shown);
  });
}
