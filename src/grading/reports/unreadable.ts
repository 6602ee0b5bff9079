// Explains why a transcript gets no verdict, and what would lead to one. An option is suggested only
// if it has not been given already. For trials, see ../trials.ts.
import { InputError, LineError } from '../../core/errors';
import { formatSize } from '../../core/geometry';
import { sameSize } from '../grid';
import { mayFitUnknownOrder } from '../mistakes/unknown-order';
import type { CheckOptions } from '../options';
import { stepCountOf, type Trial } from '../trials';
import { describeInterpretation } from './report';

const PLAIN_GRIDS = 'print each grid as rows of "." and "O", with an empty line after it';
const COORDINATES = /([([]\d+, ?\d+[)\]][,;\s]*){3}/;

/** `obstacle` is the first reason, if any, why some rows could not be read as grids of one board. */
export function whyUnreadable(
  text: string,
  trials: readonly Trial[],
  options: CheckOptions,
  obstacle?: InputError,
): InputError {
  if (COORDINATES.test(text))
    return new InputError(`has no grid of cells, but lists of coordinates; ${PLAIN_GRIDS}`);
  const withSteps = trials.filter((trial) => stepCountOf(trial) > 0);
  const closest = withSteps.find(({ problems }) =>
    problems.every(({ relation }) => relation === 'unclear' || relation === 'undecided'),
  );
  if (closest) return doubtAbout(closest, options);
  const hasUnknownOrder = ({ correct, run, problems }: Trial): boolean =>
    problems.length > 0 && mayFitUnknownOrder(correct, run);
  if (!options.reading && withSteps.some(hasUnknownOrder))
    return new InputError(
      'has the right births and deaths, but its farmers move in an order that cannot be confirmed, so read how the program moves them; to insist on one order, give --reading',
    );
  const [first] = trials.filter(({ interpretation }) => interpretation.blocks.length === 1);
  if (withSteps.length > 0 && !(first && stepCountOf(first) === 0))
    return doubtAbout(withSteps[0], options);
  if (trials.length > 0) {
    const ifSeveral = options.size ? '' : '; if it is several, give their --size';
    const ifLast = options.start && options.steps ? '' : '; if it is the last, --start and --steps';
    return new InputError(`has only one grid, so no step to check${ifSeveral}${ifLast}`);
  }
  if (obstacle) return obstacle;
  if (!text.trim()) return new InputError('has no grid of cells: the program printed nothing');
  return new InputError(
    hasSymbols(options)
      ? `has no grid of cells in the symbols given; leave out --alive and --dead, or ${PLAIN_GRIDS}`
      : `has no grid of cells that can be made out; give their symbols with --alive and --dead, or ${PLAIN_GRIDS}`,
  );
}

const hasSymbols = ({ alive, dead }: CheckOptions): boolean => (alive ?? dead) !== undefined;

function doubtAbout(trial: Trial, options: CheckOptions): InputError {
  const { interpretation, problems, run } = trial;
  // What a partial reading finds amiss may lie in the rows that it leaves out.
  const problem = interpretation.isPartial ? undefined : problems.at(0);
  const found = run.grids[problem?.index ?? 0];
  const wanted = problem?.relation === 'resized' ? run.grids[problem.index - 1] : options.size;
  if (wanted && run.edges && !sameSize(found, wanted)) {
    const cause = `this grid is ${formatSize(found)}, where ${formatSize(wanted)} was expected`;
    const advice = 'if that is meant, check each board by itself, with its own --size';
    return new LineError(problem?.line ?? interpretation.blocks[0].line, `${cause}; ${advice}`);
  }
  const span = (problem && run.spans?.[problem.index]) ?? 1;
  if (problem && span > 1 && problem.relation !== 'wrong') {
    const cause = `this grid may come ${span} generations after the one before, which cannot be confirmed`;
    return new LineError(problem.line, `${cause}; have the program print every generation`);
  }
  if (problem?.relation === 'undecided') {
    const cause = 'the farmers are too crowded to decide whether their moves are legal';
    return new LineError(problem.line, `${cause}; run the program on a smaller or emptier board`);
  }
  if (problem?.relation === 'unclear' && interpretation.guesses.length === 0) {
    const cause = 'this grid does not follow from the one before, but may not be meant as a step';
    return new LineError(problem.line, `${cause}; check one run by itself, with no edits`);
  }
  const settings = [
    ...((!problem || interpretation.guesses.includes('symbols')) && !hasSymbols(options)
      ? ['--alive and --dead']
      : []),
    ...((interpretation.guesses.join() !== 'symbols' || hasSymbols(options)) && !options.size
      ? ['--size']
      : []),
  ];
  const advice = settings.length > 0 ? `give ${settings.join(', or ')} to settle it` : PLAIN_GRIDS;
  const doubt = problem
    ? `step ${problem.index} is wrong, and no usual mistake explains it`
    : 'they leave out other lines that look like rows';
  return new InputError(
    `cannot tell how to read the grids: as ${describeInterpretation(interpretation)}, ${doubt}; ${advice}`,
  );
}
