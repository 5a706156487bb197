// xstate/graph finds the paths through the machine, and the real component is driven along them.
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import { GameDialog, Minesweeper } from 'minewise';
import { createGame } from 'minewise/core';
import { gameMachine } from 'minewise/machine';
import { reviewGame } from 'minewise/solver';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { fromCallback, fromPromise } from 'xstate';
import { getAdjacencyMap, getShortestPaths } from 'xstate/graph';
import { questionOf } from '../../src/machine/solver-actors.ts';
import { drain } from '../../src/solver/steps.ts';
import { jobs } from '../../src/worker/jobs.ts';
import { gameOf, positionOf } from '../pictures.ts';
import { cells, press, WALL } from './play.ts';

const pending = {};
const byHand = (name) =>
  fromPromise(
    ({ input }) => new Promise((resolve, reject) => (pending[name] = { input, resolve, reject })),
  );
let sendToMachine;
const machine = gameMachine.provide({
  actors: {
    reportStart: fromCallback(({ sendBack }) => void (sendToMachine = sendBack)),
    dealNoGuess: byHand('dealNoGuess'),
    advise: byHand('advise'),
    judgeGame: byHand('judgeGame'),
  },
  delays: { beat: 100, recordedPace: 100 },
});

const JUNIOR = { width: 8, height: 8, mineCount: 10 };
const POSITION = positionOf('... 111', 1);
const NO_GUESS = createGame({
  width: 5,
  height: 3,
  mineCount: 3,
  seed: 1,
  rules: { noGuess: true },
});

/** A step is the event that the model takes, and how the component is made to take it. */
const command = (name, type, fields) => ({
  event: { type, ...fields },
  act: ({ game }) => game.run(name),
});
const key = (name, type, fields) => ({ event: { type, ...fields }, act: () => press(name) });
/** An event that has no key or button on this screen. */
const sent = (type) => ({ event: { type }, act: () => sendToMachine({ type, at: 0 }) });
const opening = (game, options) => ({
  event: { type: 'game.open', game, id: 'opened', ...options },
  act: (page) => page.game.openGame(game, options),
});
const move = (type, cell) => ({
  event: { type: 'cell.play', move: type, cell },
  act: ({ game }) => game.play({ type, cell }),
});
const answer = (name, output) => [
  {
    event: { type: `xstate.done.actor.${name}`, output },
    act: () => pending[name].resolve(output),
  },
  { event: { type: `xstate.error.actor.${name}`, error: {} }, act: () => pending[name].reject({}) },
];
function advise(context) {
  try {
    const output = drain(jobs.advise(questionOf({ context })));
    // A second slide, so that there is a proof to step through.
    output.walkthrough?.slides.push(output.walkthrough.slides[0]);
    return answer('advise', output);
  } catch {
    // A finished board has no hint, so the solver can only fail.
    return answer('advise').slice(1);
  }
}
const timer = (id) => ({
  event: { type: `xstate.after.${id}` },
  act: () => vi.advanceTimersByTime(100),
});
const tab = (hidden) => ({
  event: { type: hidden ? 'player.away' : 'player.back' },
  act() {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
    fireEvent(document, new Event('visibilitychange'));
  },
});
const dialog = (isOpen) => ({
  event: { type: isOpen ? 'dialog.open' : 'dialog.close' },
  act: (page) => page.setDialog(isOpen),
});

function stepsFrom(snapshot) {
  const { context } = snapshot;
  const isIn = (state) => snapshot.matches(state);
  const { game, openDialogs, tabHidden } = context;
  // While "Why?" waits for a cell, the keys have other jobs.
  if (context.advice.asked === 'choosing') return [];
  if (tabHidden) return [tab(false), sent('game.pause')];
  if (openDialogs)
    return [
      dialog(false),
      ...(isIn('playing.paused.away') ? [tab(true), command('resume', 'game.resume')] : []),
    ];
  const isThinking = ['playing.running.thinking', 'review.advice.thinking', 'study.thinking'].some(
    isIn,
  );
  const asks = isIn('confirmRestart');
  return [
    ...(isIn('gradeSelect')
      ? [
          key('j', 'game.new', { size: JUNIOR, seed: 0, id: '0' }),
          ...['', 'dig 0, dig 2'].map((moves) => opening(gameOf(WALL, moves))),
          opening({ ...gameOf(WALL, 'dig 0'), owner: 'other' }),
          opening(gameOf(WALL, 'dig 0, dig 2'), { review: true }),
          opening(NO_GUESS),
          {
            event: { type: 'position.open', position: POSITION },
            act: (page) => page.game.openPosition(POSITION),
          },
          command('menu', 'dialog.choose', { name: 'menu' }),
        ]
      : []),
    ...(game?.width === 5 && game.moves.length < 2
      ? [0, 2, 4].map((cell) => move('dig', cell))
      : []),
    ...(isIn('playing.running') && game.width === 5
      ? [tab(true), key('F2', 'game.new', { size: { ...game }, seed: 0, id: '0' })]
      : []),
    ...(isIn('playing.running') || isIn('playing.ready') ? [dialog(true)] : []),
    ...(isIn('playing.ready')
      ? [
          ...(game.moves.length === 0 ? [move('flag', 1)] : []),
          command('restore', 'game.restore'),
          key('h', 'refusal.explain', { request: 'hint.next' }),
          key('ArrowDown', 'cursor.move', { direction: 'down' }),
          command('look', 'cursor.look'),
          { event: { type: 'cursor.put', cell: 3 }, act: () => cells()[3].focus() },
          { event: { type: 'game.assist' }, act: (page) => page.game.markAssisted() },
        ]
      : []),
    ...(isIn('playing.dealing') ? answer('dealNoGuess', { mines: [2, 7, 12], at: 0 }) : []),
    ...(isIn('playing.dealing')
      ? [
          {
            event: { type: 'work.progress', share: 0.5 },
            act: () => pending.dealNoGuess.input.onProgress(0.5),
          },
        ]
      : []),
    ...(isThinking ? advise(context) : []),
    ...(context.judging ? answer('judgeGame', reviewGame(game)) : []),
    ...['won', 'lost'].filter(isIn).map((end) => timer(`beat.minewise.${end}`)),
    ...(isIn('review.timeline.playing')
      ? [timer('recordedPace.minewise.review.timeline.playing')]
      : []),
    ...(isIn('review')
      ? [
          key(' ', 'review.play'),
          command('playbackSpeed', 'review.speed'),
          command('playOn', 'review.playOn', { id: '0' }),
          ...(context.review && game.status === 'lost'
            ? [command('nextMistake', 'review.seek', { step: 1 })]
            : []),
        ]
      : []),
    command('why', 'hint.why'),
    {
      event: { type: 'hint.choose' },
      act: () => fireEvent.click(document.querySelector('[data-control=why]')),
    },
    sent('hint.answer'),
    sent('actor.restored'),
    ...(isIn('gradeSelect') ? [sent('actor.started')] : []),
    command('hint', 'hint.next'),
    command('odds', 'odds.toggle'),
    command('nextStep', 'hint.step', { by: 1 }),
    ...(game?.status === 'lost' || !asks ? [command('undo', 'move.undo')] : []),
    ...(isIn('playing.paused') ? [] : [command('pause', 'game.pause')]),
    command('resume', 'game.resume'),
    ...(asks ? [] : [key('Escape', 'game.quit')]),
    command(isIn('closed') ? 'startAgain' : 'yes', 'restart.yes'),
    command('no', 'restart.no'),
    command('retry', 'game.retry', { id: '0' }),
    command('review', 'review.open'),
    command('searchAgain', 'deal.retry', { seed: 0 }),
    command('allowGuessing', 'deal.ordinary'),
  ];
}

const traversal = {
  limit: 50_000,
  events: (snapshot) =>
    stepsFrom(snapshot)
      .map(({ event, act: perform }) => ({ ...event, at: 0, perform }))
      .filter((event) => event.type.startsWith('xstate.') || snapshot.can(event)),
  serializeState: ({ value, context: { game, details, advice, moment, ...rest } }) =>
    JSON.stringify([
      [
        value,
        advice.asked === 'choosing',
        game?.width,
        game?.status,
        game?.moves.length,
        game?.rules.noGuess,
        details.owner,
      ],
      [
        Boolean(rest.replaced),
        rest.judging,
        Boolean(rest.review),
        rest.openDialogs,
        rest.tabHidden,
        rest.clock.runningSince === 'nextEvent',
      ],
      [advice.hintShown === 'answer' && [Boolean(advice.walkthrough)], moment?.moves.length],
    ]),
  serializeEvent: ({ type, move: kind, cell, game, review }) =>
    JSON.stringify([type, kind, cell, game?.moves.length, game?.owner, game?.seed, review]),
};

const statesIn = (state) => [state, ...Object.values(state.states).flatMap(statesIn)];
const transitionsOf = (state) => [
  ...[...state.transitions.values()].flat(),
  ...(state.always ?? []),
];
const nameOf = ({ source, eventType, guard }) => `${source.id} ${eventType} ${guard ?? ''}`.trim();

async function drive(events, taken) {
  const ref = createRef();
  let value;
  const inspect = (seen) => {
    if (seen.actorRef.sessionId !== seen.rootId) return;
    for (const transition of seen._transitions ?? []) taken.add(nameOf(transition));
    if (seen.type === '@xstate.snapshot') value = seen.snapshot.value;
  };
  const draw = (hasDialog) => (
    <Minesweeper autoFocus {...{ ref, machine, inspect }}>
      {hasDialog && <GameDialog title="Scores" onClose={() => {}} />}
    </Minesweeper>
  );
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(false);
  const { rerender } = render(draw(false));
  await act(async () => {});
  const page = { game: ref.current, setDialog: (isOpen) => rerender(draw(isOpen)) };
  for (const { perform } of events) await act(async () => void perform(page));
  const reached = value;
  cleanup();
  return reached;
}

test('the component follows the machine along paths that take every transition', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words);
  const graph = getAdjacencyMap(machine, traversal);
  const tried = new Set();
  const taken = new Set();
  for (const { state, steps } of getShortestPaths(machine, traversal)) {
    for (const { event, state: next } of Object.values(
      graph[traversal.serializeState(state)].transitions,
    )) {
      const edge = JSON.stringify([
        machine.getTransitionData(state, event).map(nameOf),
        next.value,
      ]);
      if (tried.has(edge)) continue;
      tried.add(edge);
      const events = [...steps.slice(1).map((step) => step.event), event];
      expect(await drive(events, taken), events.map(({ type }) => type).join(' → ')).toEqual(
        next.value,
      );
    }
  }

  const untaken = statesIn(machine.root)
    .flatMap(transitionsOf)
    .filter(({ target, actions }) => target || actions.length > 0)
    .map(nameOf)
    .filter((name) => !taken.has(name));
  // In a hidden tab the component pauses the game again at once, so this one cannot be seen alone.
  expect(untaken).toEqual(['minewise.playing.paused.away game.resume']);
}, 180_000);
