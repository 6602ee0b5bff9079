// An apgcode is the Life community's identifier for an object, whatever its phase and orientation.
// It has a prefix for the kind of object, then the cells in extended Wechsler format, in the phase
// and orientation that give the shortest text (alphabetically first among equals).
import type { Rule } from '../../core/rule';
import type { Work } from '../../core/work';
import { isParityRule } from '../../rules/b0/parity';
import type { WorkBudget } from '../work-budget';
import { boxOf, cellAt, type CellList } from './cell-list';
import { type Orbit, travels } from './orbit';
import { orientations } from './symmetry';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const STRIP_HEIGHT = 5;
const LONGEST_GAP = 39;
/** Catagolue's limits. An object past either is oversized, and its code gives only its kind. */
const LARGEST_AREA = 40_000;
const LONGEST_CODE = 1280;

export function* apgcodeOf(orbit: Orbit, rule: Rule, budget: WorkBudget): Work<string> {
  const { phases, period } = orbit;
  const kind = travels(orbit) ? `q${period}` : period > 1 ? `p${period}` : `s${phases[0].length}`;
  const codes: string[] = [];
  for (const phase of phasesToEncode(phases, rule).filter(mayFit)) {
    for (const oriented of orientations(phase, rule)) {
      codes.push(`x${kind}_${encodeWechsler(oriented)}`);
      if (budget.spend(phase.length)) yield;
    }
  }
  const code = codes.length > 0 && shortest(codes);
  return code && code.length <= LONGEST_CODE ? code : `ov_${kind}`;
}

/** Under an alternating B0 rule, a code gives an even generation, so that it opens as the object. */
function phasesToEncode(phases: readonly CellList[], rule: Rule): readonly CellList[] {
  if (!isParityRule(rule)) return phases;
  return phases
    .filter(([{ state }]) => state === rule.evenState)
    .map((phase) => phase.map(({ x, y }) => cellAt(x, y, 1)));
}

/**
 * Rules out phases that are certainly oversized. The area includes a margin of one cell, and one
 * character encodes at most five cells.
 */
function mayFit(phase: CellList): boolean {
  const { width, height } = boxOf(phase);
  const area = (width + 2) * (height + 2);
  return area <= LARGEST_AREA && phase.length <= STRIP_HEIGHT * LONGEST_CODE;
}

/** Encodes a shape as text that is the same in every orientation. */
export function shapeCode(cells: CellList, rule: Rule): string {
  return shortest(Array.from(orientations(cells, rule), encodeWechsler));
}

function shortest(codes: string[]): string {
  return codes.reduce((a, b) => (b.length < a.length || (b.length === a.length && b < a) ? b : a));
}

/**
 * Encodes cells in extended Wechsler format: strips of five rows joined by `z`, with a digit for
 * each column. With more than two states, each bit of the state is a layer, and `_` joins them.
 */
function encodeWechsler(cells: CellList): string {
  const { left, top } = boxOf(cells);
  const layers: string[] = [];
  for (let bit = 1; cells.some(({ state }) => state >= bit); bit *= 2) {
    const strips: number[][] = [];
    for (const { x, y, state } of cells) {
      if (!(state & bit)) continue;
      const strip = (strips[Math.floor((y - top) / STRIP_HEIGHT)] ??= []);
      strip[x - left] |= 1 << ((y - top) % STRIP_HEIGHT);
    }
    layers.push(Array.from(strips, (strip = []) => encodeStrip(strip)).join('z') || '0');
  }
  return layers.join('_');
}

function encodeStrip(columns: number[]): string {
  return Array.from(columns, (column = 0) => DIGITS[column])
    .join('')
    .replace(/00+/g, (zeros) => encodeGap(zeros.length));
}

/** Abbreviates a run of empty columns: `w` is two, `x` three, and `y0` to `yz` are 4 to 39. */
function encodeGap(length: number): string {
  if (length > LONGEST_GAP) return encodeGap(LONGEST_GAP) + encodeGap(length - LONGEST_GAP);
  return length < 4 ? ['', '0', 'w', 'x'][length] : `y${DIGITS[length - 4]}`;
}
