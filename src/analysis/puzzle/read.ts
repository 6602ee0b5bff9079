// Reads a puzzle file, whose format is described in docs/learning.md. Every error names its line.
import { parseEdges } from '../../core/board';
import { InputError, LineError } from '../../core/errors';
import {
  containsPoint,
  intersection,
  parseSize,
  point,
  type Rect,
  rectOf,
} from '../../core/geometry';
import { formatCount, formatThousands, parseCount } from '../../core/numbers';
import type { Pattern, Scene } from '../../core/pattern';
import { EMPTY, hasSpecies, type Rule } from '../../core/rule';
import { quoted } from '../../core/text';
import { stateAt, type World } from '../../core/universe';
import { stateNamed } from '../../rules/model/read-states';
import { parseYaml, type YamlEntry } from '../../rules/model/yaml';
import { freshScene, sceneOf } from '../../rules/setup';
import { type Goal, isMet, parseArea, parseConditions } from './goal';
import type { CellChange, Puzzle } from './puzzle';

const MAX_GENERATIONS = 100_000;
const MAX_CHANGES = 100_000;
const WORLD_KEYS = ['rule', 'size', 'edges', 'seed'] as const;

type Entries<Key extends string> = Partial<Record<Key, YamlEntry>>;

/** Finds what a puzzle refers to, which may be in other files. */
export interface PuzzleLoaders {
  rule(text: string): { rule: Rule; board?: World['board'] };
  pattern(text: string, rule?: Rule): Pattern;
  /** Whether the text of `world` is a rule, and not a pattern. */
  isRule(text: string): boolean;
}

export function parsePuzzle(text: string, source: string, load: PuzzleLoaders): Puzzle {
  const file = parseYaml(text, 'puzzle');
  const fields = file.fields(
    ['name', 'draw', 'goal'],
    ['about', 'world', ...WORLD_KEYS, 'by', 'until', 'hint', 'solution'],
  );
  const [title, about] = [fields.name.text(), fields.about?.text() ?? ''];
  const scene = { ...readScene(file, fields, load), notes: { name: title, comments: [about] } };
  const draw = fields.draw.fields(['cells'], ['area']);
  const puzzle: Puzzle = {
    source,
    title,
    about,
    hint: fields.hint?.text(),
    scene,
    maxChanges: readCount(draw.cells, MAX_CHANGES),
    area: draw.area && readArea(draw.area, scene.world),
    goal: readGoal(fields.goal, fields, scene.world),
  };
  return { ...puzzle, solution: fields.solution && readSolution(fields.solution, puzzle) };
}

function readCount(entry: YamlEntry, limit: number): number {
  return entry.parse((text) => {
    const count = Number(parseCount(text));
    if (count >= 1 && count <= limit) return count;
    throw new InputError(`give a whole number from 1 to ${formatThousands(limit)}`);
  });
}

/** The rule, size, edges and seed may stand inside `world`, or beside it. */
function readScene(
  file: YamlEntry,
  fields: Entries<'world' | (typeof WORLD_KEYS)[number]>,
  load: PuzzleLoaders,
): Scene {
  const { world } = fields;
  const inside = world?.isMapping ? world.fields([], WORLD_KEYS) : {};
  for (const key of WORLD_KEYS) {
    if (fields[key] && inside[key])
      throw fields[key].error(
        `"${key}" is given both in "world" and beside it`,
        'keep one of them',
      );
  }
  const settings = { ...fields, ...inside };
  const worldText = world?.isMapping ? undefined : world;
  worldText?.checkLineBreaksAreKept();
  const isRule = worldText && !settings.rule && load.isRule(worldText.rawText().trim());
  const ruleAndBoard = (isRule ? worldText : settings.rule)?.parse(load.rule);
  // An error in building the world is reported at the line of `size`, or else of `world` or `rule`.
  const errorEntry = world ?? settings.rule;
  if (!errorEntry) throw file.error('the puzzle has no "world"', 'add a pattern or a rule');
  const options = {
    rule: ruleAndBoard?.rule,
    size: settings.size?.parse(parseSize) ?? ruleAndBoard?.board ?? undefined,
    edges: settings.edges ? settings.edges.parse(parseEdges) : ruleAndBoard?.board?.edges,
    seed: settings.seed?.parse((text) => Number(BigInt.asUintN(53, parseCount(text)))),
  };
  const pattern = worldText && !isRule ? readPattern(worldText, load, options.rule) : undefined;
  // The seed is never left to chance, so that a solution works every time.
  const seeded = { ...options, seed: options.seed ?? pattern?.seed ?? 1 };
  // A model that is given no pattern starts from its own random fill.
  const random = options.rule && hasSpecies(options.rule) ? true : undefined;
  const scene = (settings.size ?? errorEntry).withLine(() =>
    pattern ? sceneOf(pattern, seeded) : freshScene({ ...seeded, random }),
  );
  return { ...scene, generation: 0n };
}

function readPattern(entry: YamlEntry, load: PuzzleLoaders, rule?: Rule): Pattern {
  const text = entry.rawText();
  try {
    return load.pattern(text, rule);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The pattern's reader counts lines from the start of the pattern, and not of the puzzle.
    const [, lineInPattern = 0, reason] = /^(?:line (\d+): )?(.*)/s.exec(error.message) ?? [];
    const line = entry.line + (text.includes('\n') ? Number(lineInPattern) : 0);
    throw new LineError(line, `"world": ${reason}`);
  }
}

function checkOnBoard(area: Rect | undefined, { board }: World): void {
  if (area && board && !intersection(area, rectOf(board)))
    throw new InputError('the area lies off the board, whose top-left cell is 0,0');
}

function readArea(entry: YamlEntry, world: World): Rect {
  const corners = entry.oneOrSeveral('a coordinate').map((number) => number.text());
  return entry.withLine(() => {
    const area = parseArea(corners.join());
    checkOnBoard(area, world);
    return (world.board && intersection(area, rectOf(world.board))) ?? area;
  });
}

function readGoal(entry: YamlEntry, { by, until }: Entries<'by' | 'until'>, world: World): Goal {
  const conditions = entry.parse((text) => parseConditions(text, world.rule));
  entry.withLine(() => conditions.forEach(({ area }) => checkOnBoard(area, world)));
  if (by && until) throw until.error('the puzzle has both "by" and "until"', 'keep one of them');
  const limit = by ?? until;
  if (!limit) throw entry.error('the goal has no time limit', 'add "by: 100" or "until: 100"');
  const generations = readCount(limit, MAX_GENERATIONS);
  const onGeneration = conditions.filter(({ of }) => of === 'generation');
  const allowed = Array.from({ length: generations }, (_, n) =>
    onGeneration.every((condition) => isMet(condition, n + 1)),
  );
  if (by ? !allowed.includes(true) : allowed.includes(false))
    throw limit.error("the goal's generation rules out this time limit", 'change one of them');
  return { conditions, kind: by ? 'by' : 'until', generations };
}

/** A cell is `[X, Y]`, which switches it between empty and state 1, or `[X, Y, STATE]`. */
function readSolution(entry: YamlEntry, { scene, area, maxChanges }: Puzzle): CellChange[] {
  const { rule, board } = scene.world;
  const allowed = area ?? (board && rectOf(board));
  const changes = entry.items('a cell of the solution').map((item) => {
    const [x, y = '', name, ...rest] = item.oneOrSeveral('X, Y').map((part) => part.text());
    if (![x, y].every((number) => /^-?\d{1,9}$/.test(number)) || rest.length > 0)
      throw item.error('this is not a cell', 'write the solution like [[3, 4], [5, 4]]');
    const at = point(Number(x), Number(y));
    if (allowed && !containsPoint(allowed, at))
      throw item.error(`cell ${x},${y} may not be changed`, 'keep it in the area and on the board');
    if (!name) return { at, state: stateAt(scene.cells, at) === EMPTY ? 1 : EMPTY };
    const state = /^\d+$/.test(name) ? Number(name) : stateNamed(rule.states, name);
    if (rule.states[state]) return { at, state };
    throw item.error(`there is no state ${quoted(name)}`, `name one of those of ${rule.name}`);
  });
  if (changes.length <= maxChanges) return changes;
  const cause = `the solution changes ${formatCount(changes.length, 'cell')}`;
  throw entry.error(cause, `"draw" allows only ${maxChanges}`);
}
