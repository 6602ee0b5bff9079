import { statSync } from 'node:fs';
import { soupFile } from './lib/cases.mjs';
import { lifeboard, nodeMemory, scratchFile, typical } from './lib/processes.mjs';
import { megabytes, printTable, seconds, times, verdict } from './lib/report.mjs';

/** The side of a soup that fills 5 MB in each format. */
const SIDES = { rle: 2690, cells: 2290, mc: 2260, lif: 1240 };
/** How much more a megabyte may cost in the large file, and still count as in proportion. */
const SLACK = 1.5;

function convert(side, format) {
  const [from, to] = ['from', 'to'].map((name) => scratchFile(`${name}.${format}`));
  lifeboard('convert', soupFile(side), from, '--force');
  return {
    ...typical(() => lifeboard('convert', from, to, '--force')),
    bytes: statSync(from).size,
  };
}

export default function files() {
  const base = nodeMemory();
  const describe = ({ bytes, time, memory }) =>
    `${megabytes(bytes)} in ${seconds(time)}, using ${megabytes(memory)}`;
  const rows = Object.entries(SIDES).map(([format, side]) => {
    const [small, large] = [side, Math.round(side * Math.sqrt(10))].map((n) => convert(n, format));
    const growths = [large.time / small.time, (large.memory - base) / (small.memory - base)];
    const isLinear = growths[0] <= (SLACK * large.bytes) / small.bytes;
    return {
      Format: `.${format}`,
      'Small file': describe(small),
      'Large file': describe(large),
      'Growth in time': times(growths[0]),
      'Growth in memory': times(growths[1]),
      Target: `time in proportion: ${verdict(`.${format} files`, isLinear)}`,
    };
  });
  printTable('Reading a file and writing it again', rows);
}
