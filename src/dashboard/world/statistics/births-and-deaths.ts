// Births and deaths, found by comparing the cells before and after a step.
import { isTube, visibleArea } from '../../../core/board';
import type { SampleGrid } from '../../../core/cells/cells';
import { sampleStates } from '../../../core/cells/sampling';
import { containsRect, type Rect, rectAt, rectOf } from '../../../core/geometry';
import type { Rule } from '../../../core/rule';
import type { Universe } from '../../../core/universe';

export interface BirthsAndDeaths {
  readonly births: number;
  readonly deaths: number;
}

/** A larger world would be slowed by the comparison. */
const MAX_CELLS = 1n << 18n;
/** Room for the step's births around a pattern on the plane. */
const MARGIN = 16n;
const STEPS_KEPT = 1024;

function areaToWatch(universe: Universe): Rect {
  const { board } = universe.world;
  if (board && !isTube(board)) return rectOf(board);
  const { x = 0n, y = 0n, width = 0n, height = 0n } = universe.bounds() ?? {};
  const corner = { x: x - MARGIN, y: y - MARGIN };
  return visibleArea(board, rectAt(corner, width + 2n * MARGIN, height + 2n * MARGIN)) as Rect;
}

/** Maps states to kinds: 0 if not alive, a kind for each species, and 1 for other live states. */
function kindsOf({ states, live }: Rule): number[] {
  return states.map(({ role }, state) => {
    // Only a History rule has `live`, and its odd states are the live ones.
    if (live) return state & 1;
    return role === 'species' ? state : Number(role !== 'empty' && role !== 'dying');
  });
}

/**
 * A cell that changes species is a death and a birth.
 * For a species that wanders, only the net change counts, since a move is neither.
 */
function compare(rule: Rule, before: Uint8Array, after: Uint8Array): BirthsAndDeaths {
  const kinds = kindsOf(rule);
  const gained = new Uint32Array(kinds.length);
  const lost = new Uint32Array(kinds.length);
  for (let cell = 0; cell < before.length; cell++) {
    if (before[cell] === after[cell] || kinds[before[cell]] === kinds[after[cell]]) continue;
    lost[kinds[before[cell]]]++;
    gained[kinds[after[cell]]]++;
  }
  let births = 0;
  let deaths = 0;
  for (let kind = 1; kind < kinds.length; kind++) {
    const moves = rule.states[kind].wanders ? Math.min(gained[kind], lost[kind]) : 0;
    births += gained[kind] - moves;
    deaths += lost[kind] - moves;
  }
  return { births, deaths };
}

/** The births and deaths of recent steps, so that stepping back shows them again. */
export class BirthsAndDeathsLog {
  private readonly steps = new Map<bigint, BirthsAndDeaths>();

  /** The births and deaths of the step that led to this generation, if they were counted. */
  at(generation: bigint): BirthsAndDeaths | null {
    return this.steps.get(generation) ?? null;
  }

  /** Calls `step`, which should advance the universe by one generation, and counts the changes. */
  watch(universe: Universe, step: () => void): void {
    const area = areaToWatch(universe);
    if (area.width * area.height > MAX_CELLS) return step();
    const { generation, world } = universe;
    const grid: SampleGrid = {
      ...area,
      scale: 0,
      width: Number(area.width),
      height: Number(area.height),
    };
    const before = sampleStates(universe.live ?? universe, grid);
    step();
    const bounds = world.board ? null : universe.bounds();
    if (universe.generation !== generation + 1n || (bounds && !containsRect(area, bounds))) return;
    this.steps.set(
      universe.generation,
      compare(world.rule, before, sampleStates(universe.live ?? universe, grid)),
    );
    const [oldest] = this.steps.keys();
    if (this.steps.size > STEPS_KEPT) this.steps.delete(oldest);
  }

  forgetAfter(generation: bigint): void {
    for (const step of this.steps.keys()) if (step > generation) this.steps.delete(step);
  }

  clear(): void {
    this.steps.clear();
  }
}
