import { createRunner } from '../analysis/sweep/sweep';
import { serveJobs } from '../platform/threads';

serveJobs(createRunner);
