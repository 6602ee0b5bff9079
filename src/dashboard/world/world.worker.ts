// The entry point of the worker thread that runs the simulation, so that the screen never waits.
import { parentPort, workerData } from 'node:worker_threads';
import { realClock } from '../../platform/clock';
import { WorldServer } from './server';

const server = new WorldServer(workerData, realClock, (message) =>
  parentPort?.postMessage(message),
);
parentPort?.on('message', (message) => server.receive(message));
