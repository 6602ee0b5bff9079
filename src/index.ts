// The public library. Only this file and types.ts, batch.ts and place.ts in api/ have their
// declarations shipped as types, so public signatures may name no type from anywhere else.
import { censusToJson } from './analysis/census';
import { RunMonitor } from './analysis/experiment/run-monitor';
import { checkChoice, checkInRange, toBigInt, toWorldOptions } from './api/arguments';
import type { Census, GameOptions, Identity, Transform } from './api/types';
import { edgesName, sizeForScripts } from './core/board';
import { TRANSFORMS } from './core/cells/operations';
import { PASTE_MODES } from './core/cells/paste';
import { InputError } from './core/errors';
import { containsPoint, formatSize, type Point, rectAt, rectOf } from './core/geometry';
import { LIMITS, MEGABYTE } from './core/limits';
import { parseCount } from './core/numbers';
import type { Notes, Scene } from './core/pattern';
import { speciesOf } from './core/rule';
import type { Universe, World } from './core/universe';
import { NEVER, runToCompletion } from './core/work';
import { PooledUniverse } from './engines/pool';
import {
  getCell,
  gridLines,
  listCells,
  pasteCells,
  setCell,
  transformCells,
} from './operations/cells';
import { census } from './operations/census';
import { identify } from './operations/identify';
import { openScene, openText } from './operations/open';
import { toRle } from './operations/save';
import { withParameters } from './rules/registry';
import { freshScene } from './rules/setup';

export * from './api/batch';
export * from './api/place';
export type { GameOptions };

/** A world under one rule. `x` is the column and `y` the row, growing downward. */
export class Game {
  /** Warnings about anything in the pattern that could not be read, and likely mistakes in a model. */
  readonly warnings: readonly string[];
  private pooled: PooledUniverse;
  private readonly notes: Notes;
  private readonly monitor = new RunMonitor();

  constructor(options: GameOptions = {}) {
    const { text, pattern, memory = LIMITS.defaultMemoryMegabytes } = options;
    const world = toWorldOptions(options);
    const memoryBytes = checkInRange('memory', memory, 1, LIMITS.memoryMegabytes) * MEGABYTE;
    if (text !== undefined && pattern !== undefined)
      throw new InputError('give text or pattern, not both');
    const warnings = [...(world.rule?.warnings ?? [])];
    const reporter = { warn: (message: string): void => void warnings.push(message) };
    let scene: Scene;
    if (text !== undefined) scene = openText(text, world, reporter);
    else if (pattern !== undefined) scene = openScene(pattern, world, reporter);
    else scene = freshScene(world);
    this.pooled = new PooledUniverse(scene, memoryBytes);
    this.notes = scene.notes;
    this.warnings = warnings;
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

  /** The board's size, or null on the infinite plane. A tube has 0 for its infinite side. */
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

  /** The bounding box of the cells that are not empty, or null if there are none. */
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

  /** The value of each of a model's `measures`, over this game so far. Null means nothing to measure. */
  measures(): Record<string, number | null> {
    return this.monitor.measures(this.universe);
  }

  /** Whether the model's `stop` held after the last step. */
  get stopped(): boolean {
    return this.monitor.hasStopped;
  }

  /** The cell's character in a text grid: `.` or `O`, or a model's symbol. */
  get(x: number | bigint, y: number | bigint): string {
    return getCell(this.universe, this.checkPoint(x, y));
  }

  /** Changes one cell. `cell` is a character such as `get` returns. */
  set(x: number | bigint, y: number | bigint, cell: string): this {
    setCell(this.universe, this.checkPoint(x, y), cell);
    return this;
  }

  /** The cells that are not empty now, in reading order. `cell` is what `get` would return. */
  cells(): IterableIterator<{ x: bigint; y: bigint; cell: string }> {
    return listCells(this.universe);
  }

  /** An independent copy, which continues exactly as this game would. */
  clone(): Game {
    const pooled = new PooledUniverse(this.scene(), this.pooled.memoryBytes);
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, {
      pooled,
      monitor: this.monitor.clone(),
    });
  }

  /**
   * Pastes another game's cells, with their bounding box's top-left at (x, y). Within that box, `or`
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
    const at = this.checkPoint(x, y);
    const source = { ...game.scene(), bounds: game.bounds };
    pasteCells(this.universe, source, at, mode);
    return this;
  }

  /**
   * Rotates or flips the cells. Their bounding box keeps its top-left corner, unless it has to move
   * to stay on the board.
   */
  transform(how: Transform): this {
    checkChoice('how', how, Object.keys(TRANSFORMS));
    transformCells(this.universe, how);
    return this;
  }

  /** Says what the pattern is, or what becomes of it. The game does not advance. */
  identify({ places = false }: { places?: boolean } = {}): Identity {
    return runToCompletion(identify(this.scene(), this.pooled.memoryBytes, places)).json;
  }

  /** Counts the still lifes, oscillators and spaceships that are there now. `places` locates each. */
  census({ places = false }: { places?: boolean } = {}): Census {
    return censusToJson(runToCompletion(census(this.universe, places)));
  }

  step(): this {
    return this.run(1);
  }

  /** Advances by `generations`, or until a step after which the model's `stop` holds. */
  run(generations: number | bigint): this {
    const target = this.generation + parseCount(`${toBigInt('generations', generations)}`);
    const { universe } = this;
    if (target > universe.generation)
      this.monitor.start(universe).advanceTo(universe, target, NEVER);
    return this;
  }

  /** The world as a text grid. On the infinite plane, the grid covers `bounds`. */
  toString(): string {
    return [...gridLines(this.universe)].join('\n');
  }

  /** The whole world as RLE. A game made with it as `text` continues exactly as this one would. */
  toRle(): string {
    return toRle(this.scene());
  }

  private get world(): World {
    return this.pooled.world;
  }

  private get universe(): Universe {
    return this.pooled.acquire();
  }

  private scene(): Scene {
    return { ...this.universe.snapshot(), world: this.world, notes: this.notes };
  }

  private checkPoint(x: number | bigint, y: number | bigint): Point {
    const at = { x: toBigInt('x', x), y: toBigInt('y', y) };
    const { board } = this.world;
    if (board && !containsPoint(rectOf(board), at)) {
      throw new InputError(`${x},${y} is off the ${formatSize(board)} board`);
    }
    return at;
  }
}
