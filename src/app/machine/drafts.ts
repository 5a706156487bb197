// The editor's draft, and those before and after it that undo and redo lead to.
import type { Draft } from '../storage/draft.ts';
import type { Opening, PageState } from './context.ts';

type Drafts = Pick<PageState, 'draft' | 'undoDrafts' | 'redoDrafts'>;

const MOST_UNDOS = 1000;

export const withDraft = ({ draft, undoDrafts = [] }: Drafts, next: Draft): Drafts => ({
  draft: next,
  undoDrafts: [...undoDrafts, draft].slice(-MOST_UNDOS),
  redoDrafts: [],
});

export function undone({ draft, undoDrafts = [], redoDrafts = [] }: Drafts): Partial<Drafts> {
  if (undoDrafts.length === 0) return {};
  return {
    draft: undoDrafts[undoDrafts.length - 1],
    undoDrafts: undoDrafts.slice(0, -1),
    redoDrafts: [...redoDrafts, draft],
  };
}

export function redone({ draft, undoDrafts = [], redoDrafts = [] }: Drafts): Partial<Drafts> {
  if (redoDrafts.length === 0) return {};
  return {
    draft: redoDrafts[redoDrafts.length - 1],
    undoDrafts: [...undoDrafts, draft],
    redoDrafts: redoDrafts.slice(0, -1),
  };
}

/** A position that is opened becomes the draft. Once one is confirmed, no picture is kept. */
export function draftsAfter(opening: Opening, drafts: Drafts): Partial<Drafts> {
  if (opening.kind !== 'draft' && opening.kind !== 'position') return {};
  const next = opening.draft ? withDraft(drafts, opening.draft) : drafts;
  if (opening.kind === 'draft') return opening.draft ? next : {};
  const confirmed = ({ picture, ...draft }: Draft): Draft => ({ ...draft, doubtful: [] });
  return {
    draft: confirmed(next.draft),
    undoDrafts: next.undoDrafts?.map(confirmed),
    redoDrafts: [],
  };
}
