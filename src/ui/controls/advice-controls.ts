import { MOVE_TYPES } from '../../core/game.ts';
import type { Request } from '../../machine/events.ts';
import type { GameContextValue } from '../GameProvider.ts';
import { COMMANDS } from '../keys/keymap.ts';
import type { ControlState } from '../selectors.ts';
import type { Control } from './control.ts';

/** The commands whose keys have no job in a review. */
const PLAY_ONLY: readonly string[] = [...MOVE_TYPES, 'undo', 'pause'];

/** The controls that ask about a cell, step through a proof and answer a review's mistake. */
export function adviceControls(state: ControlState, actions: GameContextValue): Control[] {
  const { t, keymap, disabled, send } = actions;
  const { screen, choosing, hasSteps, unanswered, playbackSpeed } = state;
  const isReview = screen === 'review';
  const control = (
    name: 'why' | 'nextStep' | 'previousStep' | 'findIt' | 'showAnswer',
    keys: readonly string[],
    request: Request,
  ): Control => {
    return { name, label: t(name), keys, place: 'message', request, run: () => send(request) };
  };
  const ifFree = (key: string): string[] =>
    COMMANDS.some((name) => !PLAY_ONLY.includes(name) && keymap[name].includes(key)) ? [] : [key];

  const why: Control = {
    ...control('why', isReview ? [...keymap.why, 'enter'] : keymap.why, { type: 'hint.why' }),
    place: 'tools',
    // A finger cannot move the cursor without digging, so the button waits for a cell.
    press: () => send({ type: 'hint.choose' }),
  };
  const speed: Control = {
    name: 'playbackSpeed',
    label: t('playbackSpeed', { times: t.number(playbackSpeed, playbackSpeed < 1 ? 1 : 0) }),
    keys: ifFree('s'),
    place: 'main',
    run: () => send({ type: 'review.speed' }),
  };
  const canFind = unanswered === 'mistake' && !choosing && !disabled.has('why');
  return [
    why,
    hasSteps && control('nextStep', keymap.nextStep, { type: 'hint.step', by: 1 }),
    hasSteps && control('previousStep', keymap.previousStep, { type: 'hint.step', by: -1 }),
    canFind && control('findIt', ifFree('f'), { type: 'hint.choose' }),
    unanswered !== undefined && control('showAnswer', ifFree('a'), { type: 'hint.answer' }),
    isReview && speed,
  ].filter((entry) => entry !== false);
}
