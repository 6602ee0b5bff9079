// The worker thread of `lifeboard check`. Each job grades one file of a student's program output.
import { serveJobs } from '../../platform/threads';
import { type CheckResult, type CheckSettings, checkOne } from './transcript';

serveJobs((settings: CheckSettings) => (file: string): CheckResult[] => [checkOne(file, settings)]);
