// The page's worker. To the page it is like another tab that writes to the store.
import { exposeJobs } from '../worker/remote.ts';
import { createJobs } from './jobs.ts';
import { createStore } from './storage/store.ts';

exposeJobs(createJobs(createStore(self)));
