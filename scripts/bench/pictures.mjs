import { statSync } from 'node:fs';
import { lifeboard, scratchFile, typical } from './lib/processes.mjs';
import { megabytes, printTable, seconds, verdict } from './lib/report.mjs';

const MAX_SECONDS = 3;
const CASES = {
  'A 512x512 soup, 1 pixel a cell': ['--size', '512x512', '--scale', 1],
  'A 128x128 soup, 4 pixels a cell': ['--size', '128x128', '--scale', 4],
};

export default function pictures() {
  const file = scratchFile('run.gif');
  const rows = Object.entries(CASES).map(([Case, options]) => {
    const { time, memory } = typical(() =>
      lifeboard('run', '--random', '--seed', 1, '-n', 299, ...options, '--out', file),
    );
    return {
      Case,
      Time: seconds(time),
      Memory: megabytes(memory),
      File: megabytes(statSync(file).size),
      Target: `${MAX_SECONDS} s: ${verdict(`the GIF of ${Case}`, time < MAX_SECONDS)}`,
    };
  });
  printTable('A GIF of 300 frames of 512x512 pixels', rows);
}
