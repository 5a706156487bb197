import { shallowEqual, useActorRef, useSelector } from '@xstate/react';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { useLatest, useLayoutEffect } from '../../board/hooks.ts';
import { createSolverActors } from '../../machine/actors.ts';
import type { GameEmitted, GameInput } from '../../machine/events.ts';
import { gameMachine } from '../../machine/machine.ts';
import type { Request } from '../../machine/requests.ts';
import { firstGame } from './check-game.ts';
import { now, randomId } from '../kit/ids.ts';
import type { MinesweeperProps } from './props.ts';
import { selectScreen, type GameActor, type Snapshot } from './selectors.ts';
import { createTicker, type Ticker } from './ticker.ts';
import { isGameMachine, type Preferences } from './use-settings.ts';

/** Stamps a request with the time and sends it to the machine. */
type Send = (request: Request) => void;

interface RunningActor {
  readonly actor: GameActor;
  readonly send: Send;
  readonly ticker: Ticker;
  /** Why the game that the props ask for could not be opened. */
  readonly error?: unknown;
}

/** Runs one machine for the component's whole life, and reports its events to the host. */
export function useActor(props: MinesweeperProps, preferences: Preferences): RunningActor {
  const { rules, features } = preferences;
  const latest = useLatest(props);
  const [solver] = useState(() => createSolverActors(now));
  const [machine] = useState(() => {
    const given = isGameMachine(props.machine) ? props.machine : gameMachine;
    // Whatever the host has not provided is the component's own.
    const actors = Object.entries(solver.actors).filter(
      ([name]) => given.implementations.actors[name] === gameMachine.implementations.actors[name],
    );
    // Without a review, the result does not say why either, and the solver need not load.
    const actions = features.review === false ? { judgeResult() {} } : {};
    return given.provide({ actors: Object.fromEntries(actors), actions });
  });
  const [{ input, error }] = useState((): { input?: GameInput; error?: unknown } => {
    try {
      const game = firstGame(props.defaultGame, props.defaultGrade, rules);
      return { input: game && { game, id: randomId(), at: now() } };
    } catch (error) {
      return { error };
    }
  });
  const actor = useActorRef(machine, { input });
  useEffect(() => solver.stop, [solver]);

  // Layout effects, so that the machine is running and reporting when a child's effect acts on it.
  useLayoutEffect(() => {
    let last = selectPlace(actor.getSnapshot());
    const subscriptions = [
      actor.on('*', (event) => notify(latest.current, event)),
      actor.subscribe((snapshot) => {
        const place = selectPlace(snapshot);
        if (shallowEqual(place, last)) return;
        last = place;
        latest.current.onScreenChange?.(place.screen, place.reviewStep);
      }),
    ];
    actor.start();
    return () => subscriptions.forEach(({ unsubscribe }) => unsubscribe());
  }, [actor, latest]);

  const ticker = useMemo(() => createTicker(actor), [actor]);
  useEffect(() => ticker.start(), [ticker]);
  const send = useMemo<Send>(
    () => (request) => {
      const event = { ...request, at: ticker.now() };
      const refused = !actor.getSnapshot().can(event);
      // Sent even so: inside a host's callback, the snapshot may be behind the events in the queue.
      actor.send(event);
      if (refused) actor.send({ type: 'refusal.explain', request: request.type, at: event.at });
    },
    [actor, ticker],
  );
  usePauseWhileHidden(actor, send);
  return { actor, send, ticker, error };
}

const selectPlace = (snapshot: Snapshot) => ({
  screen: selectScreen(snapshot),
  reviewStep: snapshot.context.moment?.moves.length ?? null,
});

/** Stops the clock while the tab is hidden, and while a hidden `<Activity>` holds the game. */
function usePauseWhileHidden(actor: GameActor, send: Send): void {
  const hidden = useSyncExternalStore(onVisibilityChange, isTabHidden, () => false);
  const running = useSelector(actor, (snapshot) => snapshot.matches({ playing: 'running' }));
  useEffect(() => {
    const type = hidden ? 'player.away' : 'player.back';
    if (actor.getSnapshot().can({ type, at: now() })) send({ type });
  }, [hidden, running, actor, send]);
  // `<Activity>` cleans up effects as it hides. Layout effects go first, while the machine still runs.
  useLayoutEffect(() => () => actor.send({ type: 'player.away', at: now() }), [actor]);
}

const isTabHidden = (): boolean => document.hidden;

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

function notify(host: MinesweeperProps, event: GameEmitted): void {
  if (event.type === 'game.closed') host.onExit?.();
  else if (event.type === 'game.changed') host.onGameChange?.(event.game);
  else if (event.type === 'game.ended') host.onGameEnd?.(event.game);
  else host.onGameLeave?.(event.game);
}
