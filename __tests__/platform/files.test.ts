import { execFileSync } from 'node:child_process';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as fs from 'node:fs';
import { InputError } from '../../src/core/errors';
import { runToCompletion } from '../../src/core/work';
import { save } from '../../src/operations/save';
import { expandHome } from '../../src/platform/files-reading';
import { writeAtomically } from '../../src/platform/files-writing';
import { loadPattern } from '../../src/platform/pattern-files';
import { sceneOf } from '../../src/rules/setup';
import { essence, read } from '../formats/support';
import { PROGRAM } from '../support/command-line';

let folder: string;
const at = (name: string) => join(folder, name);
const contents = (name: string) => fs.readFileSync(at(name), 'utf8');
const onUnix = process.platform === 'win32' ? test.skip : test;

beforeEach(() => (folder = fs.mkdtempSync(join(tmpdir(), 'lifeboard-files-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

describe('loading', () => {
  test('an error names the file, the line and the cause', () => {
    fs.writeFileSync(at('bad.cells'), '.O\n?.');
    expect(() => loadPattern(at('bad.cells'))).toThrow(`${at('bad.cells')}: line 2: "?"`);
  });

  test('a missing file, a folder or an impossible name is an input error', () => {
    expect(() => loadPattern(at('no\nne'))).toThrow(`${at('no ne')}: no such file`);
    expect(() => loadPattern(folder)).toThrow('is a folder');
    for (const name of ['a\0b', 'a'.repeat(5000), ''])
      expect(() => loadPattern(name)).toThrow(InputError);
  });

  test.each([
    ['read in pieces', 'o'],
    ['read again whole, when its last piece is not plain', 'A'],
  ])('a large file is %s', (_, last) => {
    const rows = `${'2ob'.repeat(100)}$\n`.repeat(1000);
    fs.writeFileSync(at('big.rle'), `x = 300, y = 1001\n${rows}${last}!\n#C After`);
    const { cells, notes } = loadPattern(at('big.rle'));
    expect(cells.population).toBe(200_001n);
    expect(cells.bounds).toEqual({ x: 0n, y: 0n, width: 299n, height: 1001n });
    expect(notes.afterword).toEqual(['#C After']);
  });

  test('a file past the limit is refused unread', () => {
    fs.writeFileSync(at('huge'), '');
    fs.truncateSync(at('huge'), 2 ** 28 + 1);
    expect(() => loadPattern(at('huge'))).toThrow('limit of 256 MB');
  });

  onUnix('a device is refused, and so is an endless stream', () => {
    expect(() => loadPattern('/dev/zero')).toThrow('/dev/zero: is a device');
    const endless = fs.openSync('/dev/zero', 'r');
    const run = () =>
      execFileSync(process.execPath, [PROGRAM, 'run', '-', '-n', '0'], {
        stdio: [endless, 'pipe', 'pipe'],
      });
    expect(run).toThrow('standard input: past the limit of 256 MB');
    fs.closeSync(endless);
  });

  test('a library name works as a file does, and a misspelt one gets the nearest', () => {
    expect(loadPattern('gosper-glider-gun').cells.population).toBe(36n);
    expect(loadPattern('R pentomino').cells.population).toBe(5n);
    expect(() => loadPattern('coperhead')).toThrow('did you mean copperhead?');
    expect(() => loadPattern('glider.rle')).toThrow('did you mean glider?');
  });

  test('a leading tilde is the home folder', () => {
    expect(['~/a', '~a', 'a/~'].map(expandHome)).toEqual([`${homedir()}/a`, '~a', 'a/~']);
  });
});

describe('saving', () => {
  const scene = sceneOf(read('bo$2bo$3o!'));

  test.each([
    ['a.rle', '#CXRLE'],
    ['a.mc.gz', '[M2]'],
    ['a.lif', '#Life 1.06'],
    ['a.txt', '!Rule'],
  ])('%s is written in the format of its extension', (name, opening) => {
    runToCompletion(save(scene, { path: at(name) }));
    const bytes = fs.readFileSync(at(name));
    expect(String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes).startsWith(opening)).toBe(true);
    expect(essence(sceneOf(loadPattern(at(name))))).toEqual(essence(scene));
  });

  test('the old file stays whole until the new one is, also if the save is dropped', () => {
    fs.writeFileSync(at('a'), 'old');
    const work = writeAtomically(at('a'), ['one', 'two']);
    work.next();
    expect(contents('a')).toBe('old');
    work.return();
    expect([fs.readdirSync(folder), contents('a')]).toEqual([['a'], 'old']);
  });

  test('a refused save leaves nothing behind', () => {
    const saveSpecies = () => runToCompletion(save(sceneOf(read('SW')), { path: at('a.lif') }));
    expect(saveSpecies).toThrow(`${at('a.lif')}: Life 1.06 cannot hold`);
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test('a path that cannot be written is an input error', () => {
    expect(() => runToCompletion(save(scene, { path: at('no/a') }))).toThrow(
      `${at('no/a')}: no such file or folder`,
    );
    expect(() => runToCompletion(save(scene, { path: folder }))).toThrow('is a folder');
  });

  onUnix('a link stays a link, and the file keeps its mode', () => {
    fs.writeFileSync(at('real'), 'old');
    fs.chmodSync(at('real'), 0o660);
    fs.symlinkSync('real', at('link'));
    fs.symlinkSync('future', at('dangling'));
    for (const name of ['link', 'dangling']) runToCompletion(writeAtomically(at(name), ['new']));
    expect([fs.readlinkSync(at('link')), contents('real'), contents('future')]).toEqual([
      'real',
      'new',
      'new',
    ]);
    expect(fs.statSync(at('real')).mode & 0o777).toBe(0o660);
  });

  onUnix('/dev/stdout is written to, not replaced', () => {
    const command = [PROGRAM, 'convert', 'blinker', '/dev/stdout'];
    expect(String(execFileSync(process.execPath, command))).toMatch(/\nOOO\n$/);
  });
});
