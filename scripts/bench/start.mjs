import { measure, typicalOfEach } from './lib/processes.mjs';
import { EMPTY_CASE, runLifeboard } from './lib/race.mjs';
import { megabytes, ms, printTable, verdict } from './lib/report.mjs';

const MAX_EXTRA_MS = 120;
const START_ROUNDS = 15;

export default function start() {
  const jobs = [() => measure(process.execPath, ['-e', '0']), () => runLifeboard(EMPTY_CASE)];
  const [bare, ours] = typicalOfEach(jobs, START_ROUNDS);
  const described = ({ time, memory }) => `${ms(1000 * time)}, ${megabytes(memory)}`;
  const extra = 1000 * (ours.time - bare.time);
  printTable('The start of `lifeboard run`', [
    {
      'A bare Node': described(bare),
      Lifeboard: described(ours),
      Difference: ms(extra),
      Target: `${MAX_EXTRA_MS} ms: ${verdict('the start of run', extra <= MAX_EXTRA_MS)}`,
    },
  ]);
}
