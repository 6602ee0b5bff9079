// Presents the verdict on one transcript (the grids that a student's program printed), as text and
// as JSON. A verdict's `trial` is the hypothesis that it was judged under (see ../trials.ts).
// Wanderers are species that move, and a "reading" of the rules is an order for their moves.
import { explainNeighbourhood } from '../../analysis/explain';
import { type Edges, edgesName } from '../../core/board';
import { formatSize } from '../../core/geometry';
import { formatCount } from '../../core/numbers';
import { EMPTY, hasSpecies, hasWanderers, type Rule } from '../../core/rule';
import { formatList, sanitiseText } from '../../core/text';
import { outcomesOf } from '../../rules/registry';
import { offsetOf } from '../grid';
import { HINTS } from '../mistakes/hints';
import { neighbourhoodOf } from '../mistakes/neighbour-table';
import { stepCountOf, type SetAside } from '../trials';
import type { Comparison } from '../mistakes/steps';
import type { Interpretation } from '../transcripts/interpretations';
import type { Fault, Verdict } from '../verdict';
import { rowsOf, sideBySide, symbolOf } from './grids';

/** How many other mistakes that would give the same output are listed. */
const MAX_LOOKALIKES = 3;
const MAX_LINES_LISTED = 6;

const nameOfEdges = (edges: Edges | null): string =>
  edgesName(edges && { width: 1, height: 1, edges });

/** The first wrong cell, in the coordinates of the grid as it was printed. */
function firstWrong(comparison: Comparison): Record<'x' | 'y' | 'expected' | 'found', number> {
  const { wrong, before, corner, correct, found } = comparison;
  const { x, y } = offsetOf(before, wrong[0]);
  return {
    x: x - corner.x,
    y: y - corner.y,
    expected: correct.states[wrong[0]],
    found: found.states[wrong[0]],
  };
}

/**
 * Says how the text was read, as in `6 grids of 14x10 from line 2, with "." dead and "*" alive`.
 */
export function describeInterpretation(interpretation: Interpretation): string {
  const { rule, size, blocks, symbols, notes } = interpretation;
  const shown = (name: string): string =>
    name === ' '
      ? 'a space'
      : name.startsWith('a space')
        ? name
        : `"${sanitiseText(name.slice(0, 40))}"`;
  const meanings = symbols
    .toSorted((a, b) => a.state - b.state)
    .map(
      ({ name, state }) =>
        `${shown(name)} ${hasSpecies(rule) ? 'for ' : ''}${rule.states[state].plural}`,
    );
  const grids = `${formatCount(blocks.length, 'grid')}${size ? ` of ${formatSize(size)}` : ''}`;
  return [
    `${grids} from line ${blocks[0].line}`,
    `with ${formatList(meanings, 'and')}`,
    ...notes,
  ].join(', ');
}

const SET_ASIDE: Record<SetAside['reason'], string> = {
  'set-up': 'set-up or edits',
  repeat: 'the same board again',
  'new-start': 'an edit or the start of another run',
  'cut-off': 'cut off',
};

/** Says which grids are not steps, as in `set aside as set-up or edits: lines 2 and 9`. */
function describeSetAside(setAside: readonly SetAside[]): string[] {
  return Object.entries(SET_ASIDE).flatMap(([reason, what]) => {
    const lines = setAside.filter((one) => one.reason === reason).map(({ line }) => `${line}`);
    const listed = lines.slice(0, MAX_LINES_LISTED);
    if (lines.length > listed.length) listed.push(`${lines.length - listed.length} more`);
    const where = lines.length > 1 ? 'grids at lines' : 'grid at line';
    return lines.length > 0
      ? [`set aside as ${what}: the ${where} ${formatList(listed, 'and')}`]
      : [];
  });
}

const describeHowParsed = ({ trial }: Verdict): string =>
  [describeInterpretation(trial.interpretation), ...describeSetAside(trial.setAside)].join('; ');

export interface VerdictJson {
  readonly ok: boolean;
  readonly step?: number;
  readonly row?: number | null;
  readonly column?: number | null;
  readonly steps: number;
  readonly mistakes: readonly string[];
  readonly warnings: readonly string[];
  readonly [other: string]: unknown;
}

/** Converts a verdict to the form that `--json` prints. */
export function verdictToJson(verdict: Verdict): VerdictJson {
  const { trial, edges, fault, warnings } = verdict;
  const { rule } = trial.run;
  const mistakes = fault?.mistakes.map(({ kind }) => kind) ?? [];
  const setting = {
    rule: rule.name,
    edges: nameOfEdges(edges[0]),
    steps: stepCountOf(trial),
    ...(hasSpecies(rule) && { reading: trial.correct.moveOrder }),
    mistakes,
    warnings,
    setAside: trial.setAside,
    readAs: describeHowParsed(verdict),
  };
  if (!fault) return { ok: true, ...setting, fits: edges.map(nameOfEdges) };
  const cell = fault.comparison && firstWrong(fault.comparison);
  return {
    ok: false,
    step: fault.step,
    x: cell && cell.x,
    y: cell && cell.y,
    row: cell && cell.y + 1,
    column: cell && cell.x + 1,
    expected: cell && symbolOf(rule, cell.expected),
    found: cell && symbolOf(rule, cell.found),
    likely: mistakes[0] ?? null,
    ...setting,
  };
}

/** The first line of the report. */
export function headlineOf({ trial, edges, fault }: Verdict): string {
  const { rule, grids } = trial.run;
  const area = edges[0]
    ? `${formatSize(grids[0])}, ${formatList(edges.map(nameOfEdges), 'or')} edges`
    : 'infinite plane';
  const setting = `(${rule.name}, ${area})`;
  const steps = stepCountOf(trial);
  if (!fault)
    return `${steps === 1 ? 'The one step is' : `All ${formatCount(steps, 'step')} are`} right ${setting}.`;
  const isMissing = fault.mistakes[0]?.kind === 'stops-early';
  const cells = fault.comparison && ` in ${formatCount(fault.comparison.wrong.length, 'cell')}`;
  return `Step ${fault.step} is ${isMissing ? 'missing' : 'wrong'}${cells ?? ''} ${setting}.`;
}

/** Writes the full report, with grids that fit in the given number of terminal columns. */
export function describeVerdict(verdict: Verdict, columns: number): string[] {
  const { trial, fault, warnings } = verdict;
  const { rule } = trial.run;
  const reading = `The moves fit the ${trial.correct.moveOrder} reading of the rules.`;
  return [
    headlineOf(verdict),
    ...(fault?.comparison ? describeCell(fault.comparison, rule, columns) : []),
    ...(fault ? adviceOn(fault) : hasWanderers(rule) ? [reading] : []),
    ...(fault?.failure ? [`The output has ${fault.failure}.`] : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
    `Read as ${describeHowParsed(verdict)}.`,
  ];
}

/** Lists the grids as they were read, in the format of `run --print`. */
export function* shownGrids({ trial: { run } }: Verdict): Iterable<string> {
  for (const [index, grid] of run.grids.entries())
    yield* [`Generation ${index}`, ...rowsOf(grid, run.rule), ''];
}

function describeCell(comparison: Comparison, rule: Rule, columns: number): string[] {
  const { x, y, expected, found } = firstWrong(comparison);
  const shown = (state: number): string => `${rule.states[state].name} (${symbolOf(rule, state)})`;
  return [
    '',
    ...sideBySide(comparison, rule, columns),
    '',
    `The first is in row ${y + 1}, column ${x + 1}, counting from 1 (x ${x}, y ${y}).`,
    `It should be ${shown(expected)}, and yours is ${shown(found)}.`,
    `${reasonFor(comparison, rule)}.`,
  ];
}

function adviceOn({ mistakes, comparison, remark, lookalikes = [] }: Fault): string[] {
  const others = lookalikes
    .slice(0, MAX_LOOKALIKES)
    .map(({ description }) => `Another cause of the same output: ${description}.`);
  if (mistakes.length === 0)
    return [remark ?? 'None of the usual mistakes reproduces your output.', ...others];
  const together = mistakes.length > 1 ? 'Together they account' : 'That accounts';
  return [
    ...mistakes.map(({ description }) => `Likely mistake: ${description}.`),
    ...(comparison ? [`${together} for every step of yours.`] : []),
    ...mistakes.map(({ kind }) => `Hint: ${HINTS[kind]}`),
    ...others,
  ];
}

/** Explains why the first wrong cell should have had another state. */
function reasonFor(comparison: Comparison, rule: Rule): string {
  const neighbourhood = neighbourhoodOf(
    comparison.before,
    comparison.neighbourTable,
    comparison.wrong[0],
  );
  const { text, outcomes } = explainNeighbourhood(rule, neighbourhood);
  const { found, expected } = firstWrong(comparison);
  const mover = [expected, found].map((state) => rule.states[state]).find(({ wanders }) => wanders);
  if (!mover || !outcomes.includes(found)) return text;
  // This cell could be correct on its own, so the fault is in how the wanderers' moves combine.
  const { name } = mover;
  if (rule.states[outcomesOf(rule, neighbourhood)[0]].wanders) {
    return rule.states[found].wanders
      ? `This ${name} had a free cell next to it at its turn, so it had to move`
      : `This ${name} had no free cell next to it at its turn, so it had to stay`;
  }
  return found === EMPTY
    ? `One ${name} next to this cell had to move, here or to another free cell, and none shows it`
    : `No ${name} can have moved here: each moves once, by one cell, and none is left over`;
}
