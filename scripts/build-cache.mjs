// Runs each program on small jobs, then keeps V8's bytecode so that later starts need not compile.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadProgram } from '../bin/program.js';

const folder = mkdtempSync(join(tmpdir(), 'lifeboard-'));
const [rle, macrocell, table] = ['a.rle', 'a.mc.gz', 'a.csv'].map((name) => join(folder, name));
const JOBS = [
  ['run', '--random', '--edges', 'infinite', '-n', '1', '--out', rle],
  ['run', rle, '-n', '50', '--csv', table, '--out', macrocell],
  ['run', macrocell, '-n', '2^20', '--json'],
  ['run', '--random', '-n', '2', '--print'],
  ['run', '--rule', 'Pasture', '-n', '2', '--json'],
];

try {
  for (const program of [loadProgram('cli'), loadProgram('run')]) {
    for (const job of JOBS) await program.main([...job, '--seed', '1']);
    if (!process.exitCode) program.saveCache();
  }
} finally {
  rmSync(folder, { recursive: true });
}
