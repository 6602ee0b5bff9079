// A worker thread of place.ts. Each job tries one variant of the part in one strip of the area.
import { Placer, type PlacerJob, type PlacerSettings } from '../../analysis/place/placer';
import type { PlacementTally } from '../../analysis/place/tally';
import { serveJobs } from '../../platform/threads';

serveJobs((settings: PlacerSettings) => {
  const placer = new Placer(settings);
  return (job: PlacerJob): PlacementTally[] => [placer.tally(job)];
});
