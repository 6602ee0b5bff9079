import { lifeboard, typical } from './lib/processes.mjs';
import { grouped, printTable, seconds, verdict } from './lib/report.mjs';

const SEARCHES = [
  {
    name: 'An eater against a glider, 40x40',
    args: ['glider', 'eater-1', '--area', '0,0,39,39'],
    target: 1,
  },
  { name: 'A Snark against a glider', args: ['glider', 'snark'], target: 2 },
  { name: 'An eater against a Gosper gun', args: ['gosper-glider-gun', 'eater-1'] },
];

export default function place() {
  const rows = SEARCHES.map(({ name, args, target }) => {
    const { time, processorTime, stdout } = typical(() =>
      lifeboard('place', ...args, '--threads', 1, '--json'),
    );
    const { tried, missed } = JSON.parse(stdout);
    return {
      Search: name,
      Placements: grouped(tried),
      'That react': grouped(tried - missed),
      Time: seconds(time),
      'CPU time': seconds(processorTime),
      Target: target ? `${target} s: ${verdict(name, time <= target)}` : '',
    };
  });
  printTable('Placing a part, on one thread', rows);
}
