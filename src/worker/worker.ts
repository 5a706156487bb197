import { jobs } from './jobs.ts';
import { exposeJobs } from './remote.ts';

exposeJobs(jobs);
