// Where `search` and `merge` send their hauls.
import { statSync } from 'node:fs';
import { describeHaul, type Haul } from '../analysis/search/haul';
import { haulToJson } from '../analysis/search/haul-json';
import { loadHauls } from '../operations/search/haul-file';
import { expandHome } from '../platform/files-reading';
import { printJson, printLine } from './io/output';
import { STANDARD_STREAM } from './scene';

export interface HaulArguments {
  readonly out?: string;
  readonly json?: boolean;
}

export const JSON_OPTION = { type: 'boolean', describe: 'Answer in a line of JSON' } as const;

/** `--out -` is another way to ask for JSON. */
export function haulOutputOf({ out, json }: HaulArguments): HaulArguments {
  return out === STANDARD_STREAM || out === '/dev/stdout' ? { json: true } : { out, json };
}

/** What `--out` holds already. A file that holds anything but hauls is refused. */
export function earlierHauls(path: string): Haul[] {
  const file = statSync(expandHome(path), { throwIfNoEntry: false });
  return file?.isFile() && file.size > 0 ? loadHauls(path) : [];
}

export function printHaul(haul: Haul, asJson = false): void {
  if (asJson) printJson(haulToJson(haul));
  else describeHaul(haul).forEach((line) => printLine(line));
}
