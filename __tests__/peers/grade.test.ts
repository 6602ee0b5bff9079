// Grades whole classes with the real bubblewrap, compilers and interpreters.
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines, refusal, workplace } from '../support/command-line';
import { C_STEP, cMain, JAVA, JAVASCRIPT, livestock, NO_WRAP, python, writeTree } from './students';

const { folder, lifeboard, shell, write, read } = workplace();
jest.setTimeout(120_000);

/** Maps each student to their status, points and mistakes. */
function grade(assignment: string, name: string, files: Record<string, string>) {
  writeTree(join(folder, name), files);
  const { stdout, status } = lifeboard(['grade', assignment, name, '--json']);
  expect(status).toBe(0);
  const marks = jsonLines(stdout);
  return Object.fromEntries(
    marks.map((mark) => [
      mark.student,
      [mark.status, `${mark.points}`, ...mark.mistakes].join(' '),
    ]),
  );
}
const allRight = (...students: string[]) =>
  Object.fromEntries(students.map((student) => [student, 'right 10']));

test('compiled programs are built as they were handed in', () => {
  const marks = grade('life', 'compiled', {
    "c/it's mine/main.c": cMain({ each: 'system("clear"); system("cls");', after: 'return 1;' }),
    "c/it's mine/src/step.c": C_STEP,
    'c/tests/check.c': 'int main(void) { return 1; }',
    'c/README.md': 'Run it.',
    'cpp/life.cpp': `#include "step.cpp"\n${cMain()}`,
    'cpp/step.cpp': C_STEP,
    'make/hw/Makefile': 'sim: a.o b.o\n\t$(CC) -o sim a.o b.o\n',
    'make/hw/a.c': cMain(),
    'make/hw/b.c': C_STEP,
    'make/hw/b.o': 'from another machine',
    'package/src/edu/Life.java': `package edu;\n${JAVA}`,
    'package/test/LifeTest.java': 'import org.junit.Test;\nclass LifeTest {}',
    'renamed upload.java': JAVA,
  });
  expect(marks).toEqual(allRight('c', 'cpp', 'make', 'package', 'renamed upload'));
  expect(readdirSync(join(folder, 'compiled/make/hw'))).toEqual(['Makefile', 'a.c', 'b.c', 'b.o']);
});

test('a mention of a file, or of another class, does not change what is built', () => {
  const marks = grade('life', 'mentions', {
    'comment/life.c': `// #include "step.c"\n/*\n#include "step.c"\n*/\n${cMain()}`,
    'comment/step.c': C_STEP,
    'string/life.c': `#include "mystep.c"\nchar *error = "failed in step.c";\n${cMain()}`,
    'string/mystep.c': 'int unused;',
    'string/step.c': C_STEP,
    'abstract.java': JAVA.replace('public class', 'class Cell {}\npublic abstract class'),
    'draft.java': `/*\npackage old;\npublic class Old { public static void main(String[] a) {} }\n*/\n${JAVA}`,
  });
  expect(marks).toEqual(allRight('comment', 'string', 'abstract', 'draft'));
});

test('what an editor or an earlier attempt left in the folder costs no points', () => {
  const sources = (student: string) => ({
    [`${student}/life.c`]: cMain(),
    [`${student}/step.c`]: C_STEP,
  });
  const marks = grade('life', 'leftovers', {
    ...sources('draft'),
    'draft/old/step.c': C_STEP,
    ...sources('test'),
    'test/test_step.c': '#include <a_test_framework.h>',
    ...sources('ide'),
    'ide/cmake-build-debug/Makefile': 'all:\n\t/Applications/cmake --build .\n',
    'env/hw3.py': python(),
    'env/env/pyvenv.cfg': 'home = /usr/bin',
    ...Object.fromEntries([1, 2, 3, 4].map((n) => [`env/env/bin/main${n}.py`, 'print(1)'])),
  });
  expect(marks).toEqual(allRight('draft', 'test', 'ide', 'env'));
});

test("a compiled program is put where the assignment's run looks for it", () => {
  write('nested.yaml', 'rule: Life\nrun: ./bin/life\n');
  const marks = grade('nested.yaml', 'nested', { 'ada/life.c': cMain(), 'ada/step.c': C_STEP });
  expect(marks).toEqual(allRight('ada'));
});

test('a valid program in an unusual style is right', () => {
  const marks = grade('life', 'styles', {
    'indented.java': JAVA.replace('public class Life {', ` public class Life { char c = '{';`),
    'modern/life.cpp': `#include "step.cpp"\nconsteval int five() { return 5; }\n${cMain()}`,
    'modern/step.cpp': C_STEP,
    'farewell.py': python({ after: 'sys.exit("Done.")' }),
    'further.py': python({ loop: 'range(10)' }).replace(
      '    print("Step"',
      '    if 4 < step < 9: continue\n    print("Step"',
    ),
  });
  expect(marks).toEqual(allRight('indented', 'modern', 'farewell', 'further'));
});

test('a program that could not be given a fair try goes to a person', () => {
  const marks = grade('life', 'untried', {
    'screen.c': `#include <a_library_from_home.h>\n${cMain()}`,
    'window.java': `import org.from.home.Window;\n${JAVA}`,
    'forgotten.c': `#include "step.h"\n${cMain()}`,
    'many/hw3.py': python(),
    ...Object.fromEntries([1, 2, 3, 4].map((n) => [`many/ex${n}.py`, '1 / 0'])),
  });
  expect(marks).toEqual({
    screen: 'review null',
    window: 'review null',
    forgotten: 'no-build 0',
    many: 'review null',
  });
});

test("a report does not replace a student's file", () => {
  writeTree(join(folder, 'own'), { 'ada/life.py': python(), 'ada/results.json': 'mine' });
  expect(lifeboard('grade life own --report own/ada/results.json')).toEqual(refusal(/--report/));
  expect(read('own/ada/results.json')).toBe('mine');
});

test('the program is told from the scripts beside it', () => {
  const marks = grade('life', 'scripts', {
    'module/run.py': 'import engine',
    'module/engine.py': python(),
    'module/test_engine.py': 'import engine\nassert False',
    'module/make_grid.py': 'print("hello")',
    'node.js': JAVASCRIPT,
    'two/a.py': python(),
    'two/b.py': python({ copy: 'grid' }),
    'README.md': 'The class of spring.',
    'zipped.zip': 'PK',
  });
  expect(marks).toEqual({
    ...allRight('module', 'node'),
    two: 'review null',
    zipped: 'review null',
  });
});

test('each part of the points is earned by itself', () => {
  const marks = grade('life', 'parts', {
    'flat.py': python({ at: NO_WRAP }),
    'hasty.py': python({ copy: 'grid' }),
    'short.py': python({ loop: 'range(4)' }),
    'final.py': python().replace('    print("Step", step + 1)\n    for', 'for'),
    'frozen.py': 'import sys\nprint((sys.stdin.read() + "\\n") * 5)',
    'late.py': python({ after: '1 / 0' }),
    'polite.py': python({ after: 'input("Press Enter")' }),
  });
  expect(marks).toEqual({
    flat: 'wrong 7 no-wrap',
    hasty: 'wrong 2 in-place',
    short: 'wrong 9 stops-early',
    final: 'wrong 9',
    frozen: 'wrong 2 never-updates',
    late: 'crash 9',
    polite: 'right 10',
  });
  expect(read('grades/feedback/hasty.txt')).toMatch(
    /Its input:[^]*Likely mistake: updating in place/,
  );
});

test('failures are told apart, and doubt goes to a person', () => {
  write('quick.yaml', 'rule: Life\nsize: 10x8\nseconds: 2\n');
  const marks = grade('quick.yaml', 'failures', {
    'syntax.c': 'int main(void) { return missing; }',
    'bracket/life.c': 'int main( {',
    'bracket/make_grid.py': 'print(1)',
    'make/Makefile': 'life: life.c',
    'make/life.c': 'int main( {',
    'make/main.py': 'print(1)',
    'indent.py': 'if True:\nprint(1)',
    'segfault.c': 'int main(void) { return *(volatile int *)0; }',
    'traceback.py': 'print(grid)',
    'stuck.py': 'import time\ntime.sleep(60)',
    'prompts.py': 'while True: print("Your choice?")',
    'chatty.py': 'print("Hello")',
    'menu.py': 'while input("1) Play") != "1": pass',
    'library.py': 'import a_library_from_home',
    'tool/Makefile': 'all:\n\tcompiler-from-home life.x\n',
  });
  expect(marks).toEqual({
    syntax: 'no-build 0',
    bracket: 'no-build 0',
    make: 'no-build 0',
    indent: 'no-build 0',
    segfault: 'crash 0',
    traceback: 'crash 0',
    stuck: 'timeout 1',
    prompts: 'timeout 1',
    chatty: 'review null',
    menu: 'review null',
    library: 'review null',
    tool: 'review null',
  });
  expect(read('grades/feedback/syntax.txt')).toMatch(/error: .missing. undeclared/);
  expect(read('grades/feedback/segfault.txt')).toContain('segmentation fault');
  expect(read('grades/feedback/traceback.txt')).toContain("NameError: name 'grid'");
  expect(read('grades/marks.csv')).toContain('\nchatty,,10,review,');
});

test('a program that prints the right grids and never ends is right', () => {
  write('small.yaml', 'rule: Life\nsize: 5x5\n');
  const marks = grade('small.yaml', 'endless', {
    'fast.py': python({ loop: 'itertools.count()' }),
    'animated.py': python({ loop: 'itertools.count()', each: 'time.sleep(0.1)' }),
    'buffered.c': C_STEP + cMain({ after: 'for (;;) sleep(1);' }),
  });
  expect(marks).toEqual(allRight('fast', 'animated', 'buffered'));
});

test("with a program's own start, the inner cells and the outer ring decide", () => {
  const marks = grade('livestock', 'farms', {
    'good.py': livestock(),
    'round.py': livestock({ wraps: 'True' }),
    'lazy.py': livestock({ moves: 'False' }),
    'tame.py': livestock().replace('SSWF', 'SSF'),
  });
  expect(marks).toEqual({
    good: 'right 10',
    round: expect.stringMatching(/^wrong 7/),
    lazy: 'wrong 2 farmer-still',
    tame: 'review null',
  });
});

test("a command that only a student's script lacks does not stop the class", () => {
  write('script.yaml', 'rule: Life\nbuild: sh ./build-cobol.sh\nrun: ./life {file}');
  const marks = grade('script.yaml', 'script', { 'ada/build-cobol.sh': 'cobol life.cob\n' });
  expect(marks.ada).toMatch(/^review/);
});

test("an assignment's own commands, symbols and points are used", () => {
  write(
    'own.yaml',
    `rule: Life\nsize: 10x8\nsteps: 3\nalive: "1"\ndead: "0"\ninput: "{rows} {columns}"
build: cp life.txt life.py\nrun: python3 life.py {file} {steps}\npoints: { rules: 0.5 }`,
  );
  const source = python({
    before: 'assert input() == "8 10"',
    read: 'open(sys.argv[1]).read().replace("1", "O").split()',
    loop: 'range(int(sys.argv[2]))',
  });
  const marks = grade('own.yaml', 'own', { 'ada/life.txt': source, 'ben/other.txt': '' });
  expect(marks).toEqual({ ada: 'right 5.5', ben: 'no-build 0' });
});

test('marks.csv keeps names whole, and none becomes a formula', () => {
  writeTree(join(folder, 'names'), { 'Núñez, José/a.py': python(), '=1+1.py': python() });
  expect(lifeboard('grade life names --out sheet --report all.xml').status).toBe(0);
  expect(read('sheet/marks.csv').split('\n')).toEqual([
    '\ufeffstudent,points,out_of,status,mistakes,runs,rules,edges,steps,remark',
    "'=1+1,10,10,right,,1,5,3,1,",
    '"Núñez, José",10,10,right,,1,5,3,1,',
    '',
  ]);
  expect(read('all.xml')).toContain('tests="2" failures="0" errors="0"');
});

test("a missing compiler or sandbox is the teacher's error", () => {
  writeTree(join(folder, 'needs'), { 'ada.c': C_STEP + cMain() });
  mkdirSync(join(folder, 'bin'));
  const withPath = (flags = '') => shell(`PATH="$PWD/bin"; lifeboard grade life needs ${flags}`);
  expect(withPath()).toEqual(refusal(/bubblewrap, which is not installed.*--no-sandbox/));
  expect(withPath('--no-sandbox')).toEqual(refusal(/ada: needs gcc/));
  symlinkSync('/usr/bin/bwrap', join(folder, 'bin', 'bwrap'));
  expect(withPath()).toEqual(refusal(/ada: needs gcc/));
});
