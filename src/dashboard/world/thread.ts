// Starts the worker thread that runs the dashboard's simulation (see protocol.ts for its messages).
import { startThread } from '../../runtime/threads';
import type { StartWorld } from './protocol';

export const startWorldThread: StartWorld = (settings, listener) => {
  const worker = startThread('world', { workerData: settings });
  let cause = new Error('it stopped without a reason');
  worker.on('message', listener.receive);
  worker.on('error', (error) => (cause = error));
  worker.on('exit', () => listener.died(cause));
  return {
    post: (message) => worker.postMessage(message),
    close: () => void worker.removeAllListeners('exit').terminate(),
  };
};
