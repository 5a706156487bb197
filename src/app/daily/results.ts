import { dailyOrigin } from '../origins.ts';
import type { Summary } from '../records/summary.ts';
import { findSummaries } from '../storage/history.ts';

/** Every finished attempt at a daily board, the oldest first; none where storage is denied. */
export const dailyResults = (): Promise<Summary[]> =>
  findSummaries('origin', IDBKeyRange.bound(dailyOrigin('0'), dailyOrigin(':'))).catch(() => []);
