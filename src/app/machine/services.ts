import type { MinesweeperActions } from 'minewise';
import type { RunJob } from '../../worker/run.ts';
import type { PageJobs } from '../jobs.ts';
import type { Store } from '../storage/store.ts';

/** Everything outside the page machine that it acts on. One tab has one. */
export interface PageServices {
  /** The game's `ref`. */
  readonly game: { current: MinesweeperActions | null };
  readonly store: Store;
  /** Runs a job of `jobs.ts` off the main thread. */
  readonly run: RunJob<PageJobs>;
  readonly download: (file: File) => void;
  /** Asks the browser not to clear the site's data when space is short. */
  readonly persist: () => Promise<unknown>;
  /** Reloads the tab into the release that has been downloaded. */
  readonly update: () => void;
}
