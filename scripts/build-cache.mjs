// Runs each program on small jobs, then keeps V8's bytecode so that later starts need not compile.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadProgram } from '../bin/program.js';

const folder = mkdtempSync(join(tmpdir(), 'lifeboard-'));
const [rle, macrocell, table] = ['a.rle', 'a.mc.gz', 'a.csv'].map((name) => join(folder, name));
const JOBS = {
  // Runs need no terminal, and reach the engines and formats that the other commands use.
  cli: [
    ['run', '--random', '--size', '99x99', '--edges', 'infinite', '-n', '1', '--out', rle],
    ['run', rle, '-n', '50', '--csv', table, '--out', macrocell],
    ['run', macrocell, '-n', '2^20', '--json'],
    ['run', '--random', '-n', '2', '--print'],
    ['run', '--rule', 'Pasture', '-n', '2', '--json'],
  ],
  // All bytecode is loaded at every start, so this is only what most runs need.
  run: [
    ['run', rle, '-n', '100', '--json'],
    ['run', macrocell, '-n', '2^20'],
    ['run', 'acorn', '-n', '2^20'],
  ],
};

try {
  for (const [name, jobs] of Object.entries(JOBS)) {
    // Bytecode that is loaded would be saved again, needed or not.
    rmSync(`dist/${name}.cache`, { force: true });
    const program = loadProgram(name);
    for (const job of jobs) await program.main([...job, '--seed', '1']);
    if (!process.exitCode) program.saveCache();
  }
} finally {
  rmSync(folder, { recursive: true });
}
