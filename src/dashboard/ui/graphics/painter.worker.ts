import { parentPort } from 'node:worker_threads';
import { Painter } from '../../../render/graphics/painter';

const painter = new Painter();
parentPort?.on('message', (job) => parentPort?.postMessage(painter.paint(job)));
