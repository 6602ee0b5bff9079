import type { StartPainter } from '../../../render/graphics/job';
import { startThread } from '../../../runtime/threads';

export const startPainterThread: StartPainter = (painted, died) => {
  try {
    const worker = startThread('painter').on('message', painted).on('error', died);
    return { paint: (job) => worker.postMessage(job), close: () => void worker.terminate() };
  } catch (error) {
    // The dashboard goes on in text, as it does when the thread fails later.
    setImmediate(() => died(error as Error));
    return { paint: (): void => {}, close: (): void => {} };
  }
};
