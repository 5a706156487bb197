// The position in the editor, in sessionStorage, so that a reload loses none of it.
import * as v from 'valibot';
import type { Store } from './store.ts';
import { tryOrUndefined } from './web-storage.ts';

const KEY = 'minewise.draft';

const Value = v.picklist([0, 1, 2, 3, 4, 5, 6, 7, 8, 'hidden', 'flag', 'unseen']);
const Cells = v.array(v.number());
const Side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(255));

const StoredDraft = v.object({
  /** The fields as they are typed. */
  fields: v.object({ width: v.string(), height: v.string(), mineCount: v.string() }),
  /** The last size that was valid. */
  width: Side,
  height: Side,
  /** By row and column. Cells outside the size are kept, since typing 30 passes through 3. */
  rows: v.array(v.array(Value)),
  /** The sides where the board goes on. Absent until the player or a picture has said which. */
  cut: v.optional(
    v.object({ top: v.boolean(), right: v.boolean(), bottom: v.boolean(), left: v.boolean() }),
  ),
  /** The symbols of a typed board that the player has yet to explain. */
  unclear: v.array(v.object({ symbol: v.string(), meanings: v.array(Value), cells: Cells })),
  /** The cells of a screenshot that the player has yet to check. */
  doubtful: Cells,
});

export type CellValue = v.InferOutput<typeof Value>;

/** A position while it is being entered or corrected. */
export interface Draft extends Readonly<v.InferOutput<typeof StoredDraft>> {
  /** It is never stored. */
  readonly picture?: DraftPicture;
}

/** The screenshot that a draft was read from. */
export interface DraftPicture {
  readonly file: Blob;
  readonly width: number;
  readonly height: number;
  /** Where the draft's cells are in it, in pixels. Absent if no board was found. */
  readonly box?: Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;
  /** The cells that look alike. */
  readonly groups: readonly (readonly number[])[];
}

export const BLANK_DRAFT: Draft = {
  fields: { width: '9', height: '9', mineCount: '' },
  width: 9,
  height: 9,
  rows: [],
  unclear: [],
  doubtful: [],
};

const Stored = v.object({ draft: StoredDraft, isOpen: v.boolean() });

export const readDraft = ({ session }: Store): { draft: Draft; isOpen: boolean } | undefined =>
  tryOrUndefined(() => v.parse(Stored, JSON.parse(session.get(KEY) ?? '')));

export function writeDraft(
  { session }: Store,
  { picture, ...draft }: Draft,
  isOpen: boolean,
): void {
  session.set(KEY, { draft, isOpen });
}
