import { createGame, isOver, replay } from 'minewise/core';
import { generateNoGuess, reviewGame } from 'minewise/solver';
import { expect, test } from 'vitest';
import { matchesState } from 'xstate';
import { createRandom } from '../../src/core/random.ts';
import { isConcealed } from '../../src/machine/context.ts';
import { drain } from '../../src/solver/steps.ts';
import { jobs } from '../../src/worker/jobs.ts';
import { gameOf, positionOf } from '../pictures.ts';
import { table } from './table.ts';

const random = createRandom(2024);
const pick = (choices) => choices[random(choices.length)];
const SIZE = { width: 5, height: 4, mineCount: 3 };
const rules = () => ({
  firstDig: pick(['opening', 'safe', 'blind']),
  win: pick(['flags', 'clear']),
  noGuess: random(3) === 0,
});
const PLAIN = `game.pause game.resume game.resume game.quit player.away player.back move.undo
  game.restore game.assist dialog.open dialog.close dialog.close dialog.close
  cursor.look hint.next odds.toggle deal.ordinary restart.yes restart.no review.open review.play
  hint.answer hint.answer hint.choose review.speed`;

function randomEvent(id) {
  const roll = random(100);
  if (roll < 35) {
    const move = pick(['dig', 'dig', 'flag', 'question', 'chord']);
    return ['cell.play', { move, cell: pick([undefined, random(22)]), flagChord: !random(4) }];
  }
  if (roll < 40) return ['hint.why', { cell: pick([undefined, random(24) - 2]) }];
  if (roll < 45) return ['hint.step', { by: pick([1, 1, -1]) }];
  if (roll < 80) return [pick(PLAIN.split(/\s+/)), {}];
  if (roll < 85) {
    const reach = pick(['step', 'page', 'edge', 'corner', 'covered']);
    return ['cursor.move', { direction: pick(['up', 'down', 'left', 'right']), reach }];
  }
  if (roll < 88) return ['game.new', { size: SIZE, rules: rules(), seed: random(1e9), id }];
  if (roll < 89) {
    const moves = pick(['', 'dig 0', 'dig 0, dig 2', 'dig 0, dig 4']);
    const details = pick([{}, { owner: 'other' }, { interrupted: pick(['paused', 'quit']) }]);
    const game = { ...gameOf('..*.. ..*.. ..*.. ..*..', moves), ...details };
    const position = positionOf('02... 03... 03... 02...', 4);
    return random(2)
      ? ['game.open', { game, review: !random(2), id }]
      : ['position.open', { position }];
  }
  return pick([
    ['game.retry', { id }],
    ['dialog.choose', { name: pick(['menu', null]) }],
    ['review.playOn', { id }],
    ['review.seek', { step: random(8) - 1 }],
    ['deal.retry', { seed: random(1e9) }],

    ['cursor.put', { cell: random(24) - 2 }],
  ]);
}

function solve({ game, position, hint, odds, ...deal }, at) {
  try {
    if (random(8) === 0) throw new Error('The solver broke.');
    if (game) return reviewGame(game);
    if (!position) return { mines: generateNoGuess(deal), at };
    return drain(jobs.advise({ position, hint, odds }));
  } catch (error) {
    return error;
  }
}

/** What must hold after every event. Returns the name of the first that does not. */
function brokenInvariant(before, after) {
  const { game, cursor, clock, details, advice, moment, position, waiting } = after.context;
  const { playbackSpeed } = after.context;
  const last = before.context;
  const same = game && last.game && last.details.id === details.id;
  const invariants = {
    'the machine runs': after.status === 'active',
    'a game is there exactly when a state needs one':
      !game === ['gradeSelect', 'closed', 'study'].some((state) => after.matches(state)),
    'a decided game is never being played': !after.matches('playing') || !isOver(game),
    'won and lost tell the truth': ['won', 'lost'].every(
      (end) => !after.matches(end) || game.status === end,
    ),
    'the clock runs exactly while running':
      (clock.runningSince !== null) === after.matches({ playing: 'running' }),
    'the clock never goes back': !same || clock.bankedMs >= last.clock.bankedMs,
    'the cursor is on the board':
      cursor in (position ?? game ?? createGame({ ...SIZE, seed: 1 })).cells,
    'mines never move': !same || !last.game.mines || String(game.mines) === String(last.game.mines),
    'assisted stays assisted': !same || !last.details.assisted || details.assisted,
    'advice in play is assistance':
      !after.matches('playing') || !(advice.hint || advice.odds) || details.assisted,
    'the clock stands behind a dialog': !after.context.openDialogs || clock.runningSince === null,
    'nobody plays in somebody else’s game': !details.owner || !after.matches('playing'),
    'a game is saved as paused exactly while the player has it paused':
      after.matches('review') ||
      (details.interrupted === 'paused' && !after.matches('confirmRestart')) ===
        after.matches({ playing: { paused: 'onRequest' } }),
    'the numbers are concealed in a pause, and never while the clock runs': after.hasTag('paused')
      ? isConcealed(after.context)
      : !after.hasTag('acceptsMoves') || !isConcealed(after.context),
    'the slide on show is one of the proof’s':
      !advice.slide || (advice.hintShown === 'answer' && advice.slide in advice.walkthrough.slides),
    'a proof comes only with its hint': !advice.walkthrough || Boolean(advice.hint),
    'the answer to "why?" is about the cell asked':
      typeof advice.asked !== 'number' || !advice.hint || advice.hint.cell === advice.asked,
    'no hint is kept while a cell is being chosen': advice.asked !== 'choosing' || !advice.hint,
    'a hint is about a covered cell of the board on show':
      !advice.hint || typeof (position ?? moment ?? game).cells[advice.hint.cell] === 'string',
    'playback has one of its four speeds': [0.5, 1, 2, 4].includes(playbackSpeed),
    'only a review has a moment': Boolean(moment) === after.matches('review'),
    'moves wait only for a deal':
      waiting.length > 0 ===
      (after.matches({ playing: 'dealing' }) || after.matches({ playing: 'noBoard' })),
    'the cells follow from the moves':
      !game || game === last.game || String(replay(game, game.moves).cells) === String(game.cells),
  };
  return Object.keys(invariants).find((name) => !invariants[name]);
}

test('30,000 random events reach every state, use every request and break no invariant', async () => {
  const t = table();
  const reached = new Set();
  const taken = new Set();
  let before = t.actor.getSnapshot();
  let endings = 0;
  let broken;
  t.actor.subscribe((after) => {
    reached.add(JSON.stringify(after.value));
    const ends = (snapshot) => snapshot.matches('won') || snapshot.matches('lost');
    if (ends(after) && !ends(before)) endings++;
    broken ??= brokenInvariant(before, after);
    before = after;
  });

  let at = 0;
  for (let count = 0; count < 30_000; count++) {
    const event = randomEvent(`game ${count}`);
    const last = t.actor.getSnapshot();
    const can = last.can({ type: event[0], ...event[1], at });
    if (can) taken.add(event[0]);
    t.send(...event);
    const { context, value } = t.actor.getSnapshot();
    if (!can && (context !== last.context || !matchesState(last.value, value))) {
      broken ??= 'what can() refuses changes nothing';
    }
    const job = random(3) === 0 && t.jobs.splice(0).at(-1);
    if (job) await t.answer(solve(job.input, at), job);
    const pause = random(400);
    t.wait(pause);
    at += pause;
    if (broken) expect.fail(`Not true after ${JSON.stringify(event)}: ${broken}.`);
  }

  const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];
  const values = [...reached].map((value) => JSON.parse(value));
  const missed = nodesOf(t.actor.logic.root)
    .filter(({ type, path }) => type !== 'history' && path.length > 0)
    .filter(({ path }) => !values.some((value) => matchesState(path.join('.'), value)));
  expect(missed.map(({ id }) => id)).toEqual([]);
  const sentByMachine =
    /^(xstate\.|actor\.|work\.progress|review\.moved|dialog\.shown|refusal\.explain)/;
  const requests = t.actor.logic.events.filter((type) => !sentByMachine.test(type));
  expect(requests.filter((type) => !taken.has(type))).toEqual([]);
  expect(t.emitted('game.ended')).toHaveLength(endings);
}, 180_000);
