// The worker thread of a parameter sweep (see sweep.ts). Each job is one run of the model.
import { createRunner } from '../analysis/sweep/runner';
import { serveJobs } from '../platform/threads';

serveJobs(createRunner);
