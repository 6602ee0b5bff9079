// An apgcode names an object whatever its phase and orientation: a prefix for its kind, then its
// cells in extended Wechsler format, in the phase and orientation that give the least text.
import type { Rule } from '../../core/rule';
import type { Work } from '../../core/work';
import type { WorkBudget } from '../work-budget';
import { boxOf, type CellList } from './cell-list';
import { type Orbit, travels } from './orbit';
import { orientations } from './symmetry';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const STRIP_HEIGHT = 5;
const LONGEST_GAP = 39;
/** Catagolue's bounds. Past either an object is oversized, and its code tells only its kind. */
const [LARGEST_AREA, LONGEST_CODE] = [40_000, 1280];

export function* apgcodeOf(orbit: Orbit, rule: Rule, effort: WorkBudget): Work<string> {
  const { phases, period } = orbit;
  const kind = travels(orbit) ? `q${period}` : period > 1 ? `p${period}` : `s${phases[0].length}`;
  const codes: string[] = [];
  for (const phase of phases.filter(mayFit)) {
    for (const turned of orientations(phase, rule)) {
      codes.push(`x${kind}_${wechsler(turned)}`);
      if (effort.spend(phase.length)) yield;
    }
  }
  const code = codes.length > 0 && least(codes);
  return code && code.length <= LONGEST_CODE ? code : `ov_${kind}`;
}

/** The area counts a margin of one cell. A character holds at most a strip's height of cells. */
function mayFit(phase: CellList): boolean {
  const { left, top, right, bottom } = boxOf(phase);
  const area = (right - left + 3) * (bottom - top + 3);
  return area <= LARGEST_AREA && phase.length <= STRIP_HEIGHT * LONGEST_CODE;
}

/** The same text for a figure in every orientation. */
export function shapeCode(figure: CellList, rule: Rule): string {
  return least(Array.from(orientations(figure, rule), wechsler));
}

function least(codes: string[]): string {
  return codes.reduce((a, b) => (b.length < a.length || (b.length === a.length && b < a) ? b : a));
}

/** Strips of five rows, a digit for each column. Further bits of the states follow after `_`. */
function wechsler(cells: CellList): string {
  const { left, top } = boxOf(cells);
  const layers: string[] = [];
  for (let bit = 1; cells.some(({ state }) => state >= bit); bit *= 2) {
    const strips: number[][] = [];
    for (const { x, y, state } of cells) {
      if (!(state & bit)) continue;
      const strip = (strips[Math.floor((y - top) / STRIP_HEIGHT)] ??= []);
      strip[x - left] |= 1 << ((y - top) % STRIP_HEIGHT);
    }
    layers.push(Array.from(strips, (strip = []) => stripText(strip)).join('z') || '0');
  }
  return layers.join('_');
}

function stripText(columns: number[]): string {
  return Array.from(columns, (column = 0) => DIGITS[column])
    .join('')
    .replace(/00+/g, (zeros) => gapText(zeros.length));
}

function gapText(length: number): string {
  if (length > LONGEST_GAP) return gapText(LONGEST_GAP) + gapText(length - LONGEST_GAP);
  return length < 4 ? ['', '0', 'w', 'x'][length] : `y${DIGITS[length - 4]}`;
}
