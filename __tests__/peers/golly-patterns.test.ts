// Every pattern file that ships with Golly runs as it does there, or is refused by name.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Cells } from '../../src/core/cells/cells';
import { sameShape } from '../../src/core/cells/operations';
import type { Scene } from '../../src/core/pattern';
import { reframed } from '../../src/core/quadtree/algebra';
import { treeOf } from '../../src/core/quadtree/build';
import { BIT_LEAVES, BYTE_LEAVES } from '../../src/core/quadtree/leaf-kinds';
import { ArrayStore } from '../../src/core/quadtree/store';
import { hasMarks, hasTwoStates, type Rule } from '../../src/core/rule';
import { NEVER } from '../../src/core/work';
import { createUniverse } from '../../src/engines/registry';
import { readPattern } from '../../src/formats/read';
import { loadPattern } from '../../src/platform/pattern-files';
import { sceneOf } from '../../src/rules/setup';
import { shippedPath } from '../../src/runtime/package-root';
import { algorithmFor, bgolly, cellsOfRle } from './golly';

const [PATTERNS, RULES] = ['/usr/share/golly/Patterns', '/usr/share/golly/Rules'];
const PATTERN = /\.(rle|lif|mc|mcl)(\.gz)?$/i;
const FILES = readdirSync(PATTERNS, { recursive: true, encoding: 'utf8' })
  .filter((name) => PATTERN.test(name) || name.endsWith('.zip'))
  .sort();
const isVonNeumanns = (name: string) => name.startsWith('Self-Rep/JvN/');
const SCRIPT_ALONE = 'Non-Totalistic/unit-fraction-orthogonal-spaceships.zip';
const RUNNABLE = FILES.filter((name) => !isVonNeumanns(name) && name !== SCRIPT_ALONE);

const unpacked = mkdtempSync(join(tmpdir(), 'lifeboard-unpacked-'));
afterAll(() => rmSync(unpacked, { recursive: true }));

/** For patterns with too many cells to list. */
function sameTree(a: Cells, b: Cells, rule: Rule): boolean {
  const store = new ArrayStore(hasTwoStates(rule) ? BIT_LEAVES : BYTE_LEAVES);
  const [first, second] = [a, b].map((cells) => reframed(treeOf(store, cells), cells.bounds!, 99));
  return first.root === second.root;
}

function algorithmOf(rule: Rule, isTree: boolean): string {
  if (rule.family === 'table' || hasMarks(rule)) return 'RuleLoader';
  if (rule.family === 'larger') return 'Larger than Life';
  return isTree && hasTwoStates(rule) ? 'HashLife' : algorithmFor(rule);
}

function agreesWithGolly(scene: Scene, path: string, rules = RULES): boolean {
  const { rule, board } = scene.world;
  const target = scene.generation + 64n;
  const universe = createUniverse(scene);
  universe.advanceTo(target, NEVER);
  const { cells } = universe.snapshot();
  const isTree = /\.mc(\.gz)?$/.test(path) && !board;
  const [algorithm, folder] = [algorithmOf(rule, isTree), ['-s', `${rules}/`]];
  if (!isTree) return sameShape(cells, cellsOfRle(bgolly(path, algorithm, target, 'rle', folder)));
  const theirs = bgolly(path, algorithm, target, 'mc', [...folder, '-i', '64']);
  return sameTree(cells, readPattern(theirs, { findRule: () => rule }).cells, rule);
}

test.each(RUNNABLE.filter((name) => PATTERN.test(name)))('%s', (name) => {
  const path = join(PATTERNS, name);
  expect(agreesWithGolly(sceneOf(loadPattern(path)), path)).toBe(true);
});

// bgolly reads no archives, so it is given their files.
test.each(RUNNABLE.filter((name) => name.endsWith('.zip')))('each pattern in %s', (name) => {
  const path = join(PATTERNS, name);
  const files = unzipSync(readFileSync(path), {
    filter: (file) => !/\/$|__MACOSX/.test(file.name),
  });
  for (const [entry, bytes] of Object.entries(files))
    writeFileSync(join(unpacked, basename(entry)), bytes);
  const patterns = Object.keys(files).filter((entry) => PATTERN.test(entry));
  const rules = Object.keys(files).some((entry) => entry.endsWith('.rule')) ? unpacked : RULES;
  const differing = patterns.filter((entry) => {
    const scene = sceneOf(loadPattern(patterns.length > 1 ? `${path}/${entry}` : path));
    return !agreesWithGolly(scene, join(unpacked, basename(entry)), rules);
  });
  expect([patterns.length > 0, differing]).toEqual([true, []]);
});

test.each(FILES.filter(isVonNeumanns))('%s is refused by name', (name) => {
  expect(() => loadPattern(join(PATTERNS, name))).toThrow(
    /"(JvN29|Nobili32|Hutton32)" .* not supported/,
  );
});

test('an archive that holds only a script says so', () => {
  expect(() => loadPattern(join(PATTERNS, SCRIPT_ALONE))).toThrow('has no pattern');
});

test('docs/rules.md gives the counts', () => {
  const page = readFileSync(shippedPath('docs', 'rules.md'), 'utf8').replace(/\s+/g, ' ');
  const [, ...counts] = /Of the (\d+) .*? (\d+) are equal .*? (\d+) are refused/.exec(page) ?? [];
  expect(counts.map(Number)).toEqual([
    FILES.length,
    RUNNABLE.length,
    FILES.filter(isVonNeumanns).length,
  ]);
});
