// A file that was damaged or cut short must not open as some other pattern.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { InputError } from '../../src/core/errors';
import { gzipped } from '../../src/formats/encoding';
import { sceneOf } from '../../src/rules/setup';
import { listCells } from '../support/fields';
import { essence, GLIDER, picture, read, written } from './support';

const RLE = 'x = 3, y = 3\nbo$2bo$3o!\n';
const fixture = (name: string) => readFileSync(join(__dirname, '../fixtures', name), 'utf8');

/** Null if the file is refused. */
function cellsIn(file: string | Uint8Array) {
  try {
    return listCells(read(file).cells).join(' ');
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

describe('compressed files', () => {
  test.each([
    ['a stored zip entry', zipSync({ 'p.rle': strToU8(RLE) }, { level: 0, mtime: '2020-06-01' })],
    ['a deflated zip entry', zipSync({ 'p.rle': strToU8(RLE) }, { mtime: '2020-06-01' })],
    ['a gzip file', gzipSync(RLE, { level: 0 })],
  ])('no flipped bit changes the pattern in %s', (_, file) => {
    expect(picture(file)).toBe(GLIDER);
    const outcomes = new Set();
    for (let bit = 0; bit < 8 * file.length; bit++) {
      const damaged = Buffer.from(file);
      damaged[bit >> 3] ^= 1 << (bit & 7);
      outcomes.add(cellsIn(damaged));
    }
    expect(outcomes).toEqual(new Set([null, cellsIn(RLE)]));
  });

  test('a rule file in a zip is checked too', () => {
    const rule =
      '@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n';
    const files = { 'p.rle': strToU8('x = 1, y = 1, rule = Mine\nA!'), 'Mine.rule': strToU8(rule) };
    const archive = Buffer.from(zipSync(files, { level: 0 }));
    archive.write('100001', archive.indexOf('100002'));
    expect(() => read(archive)).toThrow(
      'Mine.rule: the zip data is damaged: its checksum is wrong',
    );
  });

  test('our gzip file is refused if it stops after any piece that was written', () => {
    const pieces = [...gzipped(Array(4).fill(`${'.O'.repeat(500)}\n`.repeat(200)))];
    const whole = Buffer.concat(pieces);
    expect(read(whole).cells.population).toBe(4n * 500n * 200n);
    expect(pieces.length).toBeGreaterThan(4);
    for (let count = 1; count < pieces.length; count++)
      expect(() => read(Buffer.concat(pieces.slice(0, count)))).toThrow('gzip data is cut short');
  });
});

describe('a macrocell file', () => {
  const FAR_APART = 'x = 0, y = 0, rule = B3/S23\nbo$2bo$3o40$70b2o$70b2o90$5o!';

  test.each([
    ['two states', FAR_APART],
    ['many states', FAR_APART.replace('B3/S23', 'WireWorld')],
    ['a rule table', fixture('tables/fuse.rle')],
    ['no cells', 'x = 0, y = 0\n!'],
  ])('of ours with %s is refused wherever it is cut', (_, rle) => {
    const scene = sceneOf(read(rle));
    const whole = written(scene, 'mc').trimEnd();
    for (const file of [whole, `${whole}\n\n`.replaceAll('\n', '\r\n'), `${whole}\n\`\`\`\nEnjoy`])
      expect(essence(sceneOf(read(file)))).toEqual(essence(scene));
    for (let length = 1; length < whole.length; length++)
      expect([length, cellsIn(whole.slice(0, length))]).toEqual([length, null]);
    expect(() => read(whole.slice(0, whole.lastIndexOf('\n')))).toThrow('is cut short');
  });

  test('of version 1, which has no end mark, is refused if its nodes do not form one tree', () => {
    const lines = fixture('tables/fuse.mc').trimEnd().split('\n');
    for (let lost = 1; lost < 10; lost++)
      expect(() => read(`${lines.slice(0, -lost).join('\n')}\n`)).toThrow('is cut short');
    expect(() => read('[M2] (lifeboard)\n#R B3/S2')).toThrow('is cut short');
    expect(read('[M2] (lifeboard)\n#R B3/S23\n').cells.population).toBe(0n);
  });

  test('from another program gets a warning for unused nodes, unless it is a timeline', () => {
    const nodes = '*$\n4 1 0 0 0\n4 0 1 0 0\n';
    const warningsOf = (text: string) => read(`[M2] (golly 3.3)\n${text}`).warnings;
    expect(warningsOf(nodes)).toEqual([expect.stringContaining('may be cut short')]);
    expect(warningsOf(`${nodes}5 2 3 0 0\n`)).toEqual([]);
    expect(warningsOf(`#FRAMES 2 0 2^0\n${nodes}#FRAME 0 2\n#FRAME 1 3\n`)).toEqual([]);
  });
});

describe('an RLE whose header gives three rows', () => {
  const warningsOf = (body: string) => read(`x = 3, y = 3\n${body}`).warnings;

  test.each([
    ['', 0],
    ['bo', 1],
    ['bo$2bo', 2],
    ['bo$2bo$3', 2],
    ['bo$2bo\n[/code]', 2],
  ])('gets a warning if it stops at %j', (body, rows) => {
    expect(warningsOf(body)).toEqual([
      `the RLE may be cut short: it has no "!", and only ${rows} of the 3 rows that its header gives`,
    ]);
  });

  test.each(['bo$2bo$3o', 'bo3$', 'bo$2bo!'])('gets none for %j', (body) => {
    expect(warningsOf(body)).toEqual([]);
  });
});
