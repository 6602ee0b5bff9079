// A run may have taken hours, so a result that cannot be written as asked is kept some other way.
import { existsSync } from 'node:fs';
import { InputError, LimitError } from '../core/errors';
import type { Scene } from '../core/pattern';
import { runToCompletion } from '../core/work';
import { expandHome, saveScene } from '../platform/files';
import { delivering, type Destination } from './destination';
import { STANDARD_STREAM } from './scene';

/** The formats that hold the most. */
const ROOMY_FORMATS = ['mc', 'rle'] as const;

/** A result that is too large for its format is still refused, but the error says where it is kept. */
export function deliverOrRescue(scene: Scene, destination: Destination): void {
  try {
    runToCompletion(delivering(scene, destination));
  } catch (error) {
    const { path } = destination;
    const isFile = path !== STANDARD_STREAM && !path.startsWith('/dev/');
    if (!(error instanceof LimitError && isFile)) throw error;
    const kept = keepBeside(path, scene);
    if (kept) error.message += `; the run is kept in ${kept}`;
    throw error;
  }
}

function keepBeside(path: string, scene: Scene): string | undefined {
  for (const format of ROOMY_FORMATS) {
    let free = `${path}.${format}`;
    for (let n = 2; existsSync(expandHome(free)); n++) free = `${path}.${n}.${format}`;
    try {
      runToCompletion(saveScene(free, scene, format));
      return free;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}
