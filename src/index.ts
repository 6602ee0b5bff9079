// The public library. Of the declarations that it names, only api/types.ts is shipped with it.
import { censusToJson, takeCensus } from './analysis/census';
import { identityToJson, identify } from './analysis/identify';
import { checkChoice, whole, within, worldOptionsOf } from './api/arguments';
import type { Census, GameOptions, Identity, Transform } from './api/types';
import { edgesName, sizeForScripts, visibleArea } from './core/board';
import { cropped, reoriented, singleCell } from './core/cells/operations';
import { PASTE_MODES, pasteEdit } from './core/cells/paste';
import { TRANSFORMS } from './core/cells/transforms';
import { InputError } from './core/errors';
import {
  containsPoint,
  difference,
  formatSize,
  lastCell,
  ORIGIN,
  type Point,
  type Rect,
  rectAt,
  rectOf,
  type Size,
} from './core/geometry';
import { LIMITS, MEGABYTE } from './core/limits';
import { min, parseCount } from './core/numbers';
import type { Notes, Scene } from './core/pattern';
import { liveRule, speciesOf } from './core/rule';
import { formatList } from './core/text';
import { stateAt, type Universe, type World } from './core/universe';
import { NEVER, runToCompletion } from './core/work';
import { PooledUniverse } from './engines/pool';
import { gridRows, writeScene } from './formats/write';
import { loadPattern, patternOfText } from './platform/files';
import { withParameters } from './rules/registry';
import { convertCellsToRule, freshScene, sceneOf } from './rules/setup';

export type { GameOptions };

/** A world under one rule. `x` is the column and `y` the row, growing downward. */
export class Game {
  /** What was lost in reading the pattern, and what looks wrong in a model. */
  readonly warnings: readonly string[];
  private pooled: PooledUniverse;
  private readonly notes: Notes;

  constructor(options: GameOptions = {}) {
    const { text, pattern: source, memory = LIMITS.defaultMemoryMegabytes } = options;
    const world = worldOptionsOf(options);
    const memoryBytes = within('memory', memory, 1, LIMITS.memoryMegabytes) * MEGABYTE;
    if (text !== undefined && source !== undefined) {
      throw new InputError('give text or pattern, not both');
    }
    const read = text === undefined ? null : patternOfText(text, world);
    const pattern = source === undefined ? read : loadPattern(source, world);
    const scene = pattern ? sceneOf(pattern, world) : freshScene(world);
    this.pooled = new PooledUniverse(scene, memoryBytes);
    this.notes = scene.notes;
    this.warnings = [...(world.rule?.warnings ?? []), ...(pattern?.warnings ?? [])];
  }

  get rule(): string {
    return this.world.rule.name;
  }

  /** A model's parameters. Other rules have none. */
  get parameters(): Record<string, number> {
    const { parameters = [] } = this.world.rule;
    return Object.fromEntries(parameters.map(({ name, value }) => [name, value]));
  }

  /** Changes one of the model's parameters, from this generation on. */
  setParameter(name: string, value: number): this {
    const world = { ...this.world, rule: withParameters(this.world.rule, [[name, value]]) };
    this.pooled = new PooledUniverse({ ...this.scene(), world }, this.pooled.memoryBytes);
    return this;
  }

  get edges(): string {
    return edgesName(this.world.board);
  }

  /** Null on the infinite plane. A tube has 0 for its infinite side. */
  get size(): { width: number; height: number } | null {
    return sizeForScripts(this.world.board);
  }

  get seed(): number {
    return this.world.seed;
  }

  get generation(): bigint {
    return this.universe.generation;
  }

  /** How many cells are not empty. */
  get population(): bigint {
    return this.universe.population();
  }

  /** The box around the cells that are not empty, or null if there are none. */
  get bounds(): { x: bigint; y: bigint; width: bigint; height: bigint } | null {
    const bounds = this.universe.bounds();
    return bounds && rectAt(bounds, bounds.width, bounds.height);
  }

  /** A count for each species, like `{ sheep, wolves, farmers }`, and otherwise `{ alive }`. */
  counts(): Record<string, bigint> {
    const species = speciesOf(this.world.rule);
    if (species.length === 0) return { alive: this.population };
    const counts = this.universe.counts();
    return Object.fromEntries(species.map(({ plural }, index) => [plural, counts[index]]));
  }

  /** The cell's character in a text grid: `.` or `O`, or a model's symbol. */
  get(x: number | bigint, y: number | bigint): string {
    const state = stateAt(this.live, this.place(x, y));
    return this.symbols()[state];
  }

  /** Takes what `get` gives. */
  set(x: number | bigint, y: number | bigint, cell: string): this {
    const at = this.place(x, y);
    const symbols = this.symbols();
    const state = symbols.indexOf(cell);
    if (state < 0) {
      throw new InputError(`a cell of ${this.rule} is ${formatList(symbols, 'or')}, not "${cell}"`);
    }
    this.universe.edit({
      erase: [rectAt(at, 1, 1)],
      add: state ? singleCell(at, state) : undefined,
    });
    return this;
  }

  /** The cells that are not empty now, in reading order. `cell` is what `get` gives. */
  cells(): IterableIterator<{ x: bigint; y: bigint; cell: string }> {
    return eachCell(this.liveScene(), this.symbols());
  }

  /** A game of its own, which carries on exactly as this one would. */
  clone(): Game {
    const pooled = new PooledUniverse(this.scene(), this.pooled.memoryBytes);
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, { pooled });
  }

  /**
   * Puts down another game's cells, with the top-left of their box at (x, y). Within that box, `or`
   * adds them, `copy` replaces all that was there, `xor` empties the places that both fill, and
   * `and` keeps only the cells that they cover.
   */
  paste(
    game: Game,
    x: number | bigint,
    y: number | bigint,
    mode: 'or' | 'xor' | 'copy' | 'and' = 'or',
  ): this {
    if (!(game instanceof Game)) throw new InputError('paste takes a Game, then x and y');
    checkChoice('mode', mode, PASTE_MODES);
    const at = this.place(x, y);
    const cells = convertCellsToRule(this.world.rule, { ...game.scene(), rule: game.world.rule });
    if (!cells.bounds) return this;
    const moved = cells.moved(difference(at, game.bounds ?? cells.bounds));
    const paste = { cells: moved, frame: moved.bounds as Rect };
    this.universe.edit(pasteEdit(paste, mode, this.world, () => this.scene().cells));
    return this;
  }

  /** Turns or flips the cells. Their box keeps its top-left, or moves back to stay on the board. */
  transform(how: Transform): this {
    checkChoice('how', how, Object.keys(TRANSFORMS));
    const { cells, generation, world } = this.scene();
    // Marks turn with the live cells, and may lie outside their box.
    const box = this.bounds ?? cells.bounds;
    if (!box) return this;
    const { cells: turned, frame } = reoriented(cells, box, TRANSFORMS[how]);
    const { board } = world;
    const placed = board
      ? cropped(turned.moved(stepBackOnto(board, frame)), rectOf(board))
      : turned;
    this.universe.restore({ generation, cells: placed });
    return this;
  }

  /** Says what the cells are, or what becomes of them. The game stays where it is. */
  identify(): Identity {
    return identityToJson(runToCompletion(identify(this.scene(), this.pooled.memoryBytes)));
  }

  /** Counts the still lifes, oscillators and spaceships that are there now. */
  census(): Census {
    return censusToJson(runToCompletion(takeCensus(this.liveScene())));
  }

  step(): this {
    return this.run(1);
  }

  run(generations: number | bigint): this {
    const target = this.generation + parseCount(`${whole('generations', generations)}`);
    this.universe.advanceTo(target, NEVER);
    return this;
  }

  /** The board's rows; on the infinite plane, the rows within `bounds`. */
  toString(): string {
    const { board, rule } = this.world;
    const { cells } = this.live.snapshot();
    const frame = visibleArea(board, cells.bounds);
    return frame ? [...gridRows(cells, frame, rule)].join('\n') : '';
  }

  /** The whole world as RLE. A game made from this `text` carries on exactly as this one would. */
  toRle(): string {
    return [...writeScene(this.scene(), 'rle')].join('');
  }

  private get world(): World {
    return this.pooled.world;
  }

  private get universe(): Universe {
    return this.pooled.take();
  }

  /** Under a History rule, without its marks. */
  private get live(): Universe {
    return this.universe.live ?? this.universe;
  }

  private liveScene(): Scene {
    const world = { ...this.world, rule: liveRule(this.world.rule) };
    return { ...this.live.snapshot(), world, notes: this.notes };
  }

  private scene(): Scene {
    return { ...this.universe.snapshot(), world: this.world, notes: this.notes };
  }

  /** States that have no character go by their number. */
  private symbols(): string[] {
    return liveRule(this.world.rule).states.map(({ symbol }, state) => symbol || `#${state}`);
  }

  private place(x: number | bigint, y: number | bigint): Point {
    const at = { x: whole('x', x), y: whole('y', y) };
    const { board } = this.world;
    if (board && !containsPoint(rectOf(board), at)) {
      throw new InputError(`${x},${y} is off the ${formatSize(board)} board`);
    }
    return at;
  }
}

function* eachCell({ cells }: Scene, symbols: string[]): ReturnType<Game['cells']> {
  const corner = cells.bounds ?? ORIGIN;
  for (const { x, y, length, state } of cells.runs()) {
    for (let column = x; column < x + length; column++) {
      yield { x: corner.x + BigInt(column), y: corner.y + BigInt(y), cell: symbols[state] };
    }
  }
}

/** How far a box must move left and up to lie on the board. */
function stepBackOnto(board: Size, box: Rect): Point {
  if (box.width > board.width || box.height > board.height) {
    throw new InputError(
      `the ${formatSize(box)} pattern does not fit on the ${formatSize(board)} board`,
    );
  }
  const { x, y } = difference(lastCell(rectOf(board)), lastCell(box));
  return { x: min(0n, x), y: min(0n, y) };
}
