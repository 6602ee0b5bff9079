import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lifeboard, scratchFile } from './lib/processes.mjs';
import { megabytes, printTable, seconds, verdict } from './lib/report.mjs';

const [STUDENTS, THREADS, MAX_SECONDS] = [100, 2, 60];

/** Each kind of program, with the status that it must get. */
const KINDS = [
  { status: 'right' },
  { status: 'right', symbols: '01' },
  { status: 'wrong', copy: 'grid' },
  { status: 'wrong', cell: '0 <= r < rows and 0 <= c < cols and grid[r][c]' },
  { status: 'crash', cell: 'grid[r][c]' },
];

const program = ({
  symbols = '.#',
  copy = '[row[:] for row in grid]',
  cell = 'grid[r % rows][c % cols]',
}) => `import sys
grid = [[c == "O" for c in line.strip()] for line in sys.stdin]
rows, cols = len(grid), len(grid[0])
at = lambda r, c: ${cell}
for step in range(5):
    new = ${copy}
    for r in range(rows):
        for c in range(cols):
            n = sum(at(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)) - grid[r][c]
            new[r][c] = n == 3 or (n == 2 and grid[r][c])
    grid = new
    print("Generation", step + 1)
    for row in grid:
        print(" ".join("${symbols}"[cell] for cell in row))
`;

export default function grade() {
  const folder = scratchFile('submissions');
  const kindOf = (student) => KINDS[student % KINDS.length];
  for (let student = 0; student < STUDENTS; student++) {
    mkdirSync(join(folder, `${student}`), { recursive: true });
    writeFileSync(join(folder, `${student}`, 'life.py'), program(kindOf(student)));
  }
  const options = ['--out', scratchFile('grades'), '--threads', THREADS, '--json'];
  const { time, memory, stdout } = lifeboard('grade', 'life', folder, ...options);
  const marks = stdout.trim().split('\n').map(JSON.parse);
  const { length } = marks.filter(({ student, status }) => status === kindOf(student).status);
  const isMet = length === STUDENTS && time < MAX_SECONDS;
  printTable(`Grading ${STUDENTS} Python submissions, ${THREADS} at a time`, [
    {
      'Expected status': `${length} of ${STUDENTS}`,
      Time: seconds(time),
      Memory: megabytes(memory),
      Target: `${MAX_SECONDS} s: ${verdict('grading a class', isMet)}`,
    },
  ]);
}
