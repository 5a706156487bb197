import { advice } from './en.json?advice';
import { board } from './en.json?board';
import { dialogs } from './en.json?dialogs';
import { game } from './en.json?game';
import { proofs } from './en.json?proofs';
import { techniques } from './en.json?techniques';
import type { Messages } from './languages.ts';

/** Every text of the component, to translate from. A host that does not import it does not load it. */
export const englishMessages: Messages = /* @__PURE__ */ Object.assign(
  {},
  ...[board, game, techniques, dialogs, advice, proofs],
);
