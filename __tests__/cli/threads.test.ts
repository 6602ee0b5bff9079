import { availableParallelism } from 'node:os';
import { refusal, workplace } from '../support/command-line';

const { shell, write, read, lifeboard } = workplace();
const SWEEP = 'sweep --rule Meadow --size 10x10 --runs 8 -n 5 --seed 1';

test('--threads may exceed the cores that Node reports, which are the default', () => {
  write(
    'one-core.js',
    `require('os').availableParallelism = () => 1;
     if (!require('worker_threads').isMainThread) require('fs').appendFileSync('started', '+');`,
  );
  const run = (option: string) => {
    write('started', '');
    const { stdout } = shell(`NODE_OPTIONS="-r ./one-core.js" lifeboard ${SWEEP} ${option}`);
    return { stdout, started: read('started') };
  };
  const usual = run('');
  expect(usual.started).toBe('+');
  expect(run('--threads 3')).toEqual({ stdout: usual.stdout, started: '+++' });
});

test('--threads has a limit, which the refusal states', () => {
  const most = Math.max(256, availableParallelism());
  expect(lifeboard(`${SWEEP} --threads ${most + 1}`)).toEqual(refusal(RegExp(`1 to ${most}`)));
  expect(lifeboard(`run glider -n 4 --threads ${most}`).status).toBe(0);
});
