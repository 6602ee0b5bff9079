import { serveJobs } from '../../platform/threads';
import { type CheckResult, type CheckSettings, checkOne } from './transcript';

serveJobs((settings: CheckSettings) => (file: string): CheckResult[] => [checkOne(file, settings)]);
