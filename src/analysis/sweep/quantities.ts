// A quantity is something that a sweep's chart can show: the population, a state's count or one of
// the model's measures. `--series` chooses among them. Sweeps are explained in sweep.ts.
import { InputError } from '../../core/errors';
import { speciesOf } from '../../core/rule';
import { capitalised, didYouMean, formatList, quoted } from '../../core/text';
import type { Colour } from '../../render/colour';
import { colourOf, pictureColours } from '../../render/state-colours';
import { PAPER, type Theme } from '../../render/themes';
import { experimentOf } from '../../rules/model/experiment';
import { countNames, measureNames, resultNames, type Sweep } from './sweep';

export interface Quantity {
  readonly name: string;
  readonly axisLabel: string;
  readonly colour: Colour;
  /** Its position among `resultNames`. */
  readonly index: number;
  readonly isCount: boolean;
  /** Its values are multiplied by this, so that a share is shown as a percentage. */
  readonly factor: number;
  /** The highest value that it can have, once multiplied by `factor`. */
  readonly maximum: number;
}

/** Finds the quantities, ignoring case. With no names, they are the measures, or else the counts. */
export function quantitiesNamed(
  sweep: Sweep,
  names: readonly string[],
  theme: Theme = PAPER,
): Quantity[] {
  const defaults = measureNames(sweep).length > 0 ? measureNames(sweep) : countNames(sweep);
  const wanted = names.length > 0 ? names.map((name) => columnNamed(sweep, name)) : defaults;
  return [...new Set(wanted)].map((column) => quantityOf(sweep, column, theme));
}

function columnNamed(sweep: Sweep, given: string): string {
  const columns = resultNames(sweep);
  const matches = (name: string): boolean => name.toLowerCase() === given.toLowerCase();
  const column =
    columns.find(matches) ?? speciesOf(sweep.world.rule).find(({ name }) => matches(name))?.plural;
  if (column) return column;
  const hint = didYouMean(given, columns) || `; choose from ${formatList(columns, 'and')}`;
  throw new InputError(`there is no count or measure ${quoted(given)}${hint}`);
}

function quantityOf(sweep: Sweep, column: string, theme: Theme): Quantity {
  const { rule } = sweep.world;
  const measure = experimentOf(rule).measures.find(({ name }) => name === column);
  // A measure takes the colour of the state that it measures.
  const state = speciesOf(rule).find(({ plural }) => plural === (measure?.of ?? column));
  const otherColour =
    speciesOf(rule).length > 0 ? theme.foreground : pictureColours(rule, theme)[1];
  const isShare = measure?.kind === 'share';
  const name = capitalised(column);
  const isStateCount = state !== undefined && !measure;
  return {
    name,
    axisLabel: isShare ? `${name} (%)` : isStateCount ? `Count of ${column}` : name,
    colour: state ? colourOf(rule, state, { ...theme, suitsAnyBackground: false }) : otherColour,
    index: resultNames(sweep).indexOf(column),
    isCount: !measure,
    factor: isShare ? 100 : 1,
    maximum: isShare && measure.among.includes(measure.of) ? 100 : Infinity,
  };
}
