import type { StartPainter } from '../../../render/graphics/job';
import { startThread } from '../../../runtime/threads';

/** Starts the worker thread that draws the board as an image, for terminals that show graphics. */
export const startPainterThread: StartPainter = (onPainted, onFailure) => {
  try {
    const worker = startThread('painter').on('message', onPainted).on('error', onFailure);
    return { paint: (job) => worker.postMessage(job), close: () => void worker.terminate() };
  } catch (error) {
    // The dashboard falls back to text, as it does when the thread fails later.
    setImmediate(() => onFailure(error as Error));
    return { paint: (): void => {}, close: (): void => {} };
  }
};
