import { formatCount, formatThousands, formatToWidth } from '../../core/numbers';
import { capitalised } from '../../core/text';
import { INCOMPLETE, type ObjectCount } from '../census';
import type { Identity } from './identity';
import type { Statistics } from './statistics';
import type { Trend } from './trend';

const MAX_KINDS_LISTED = 8;
const LONGEST_CODE_SHOWN = 60;

/** Short plain lines. The first is a headline. */
export function describeIdentity(identity: Identity): string[] {
  const { name, apgcode, statistics, period = 1, emits, objects, incomplete, seed } = identity;
  const [headline, ...details] = behaviour(identity);
  return [
    capitalised(name ? `${name}: ${headline}` : headline),
    ...details,
    ...(apgcode ? [`apgcode ${shortened(apgcode)}`] : []),
    ...(statistics ? figures(statistics, identity) : []),
    ...(emits ? contents(emits, (total) => `Makes ${total} ${each(period)}:`) : []),
    ...(objects ? contents(objects, (total) => `${total}:`) : []),
    ...(incomplete ? [INCOMPLETE] : []),
    ...(seed === undefined ? [] : [`With seed ${seed}; another may end otherwise`]),
  ];
}

/** A headline, and then a line on what is left or made. */
export function summariseIdentity(identity: Identity): string[] {
  const { kind, generation, start, period = 1, emits, objects } = identity;
  const list = (rows: readonly ObjectCount[]): string =>
    rows
      .map(({ count, name, apgcode }) => `${formatThousands(count)} ${name ?? shortened(apgcode)}`)
      .join(', ');
  const [headline, second] = describeIdentity(identity);
  if (objects && generation === start) return ['Nothing collides', list(objects)];
  if (emits) return [headline, `Makes ${list(emits)} ${each(period)}`];
  if (objects) return [headline, list(objects)];
  return kind === 'dies' || !second ? [headline] : [headline, second];
}

function behaviour(identity: Identity): string[] {
  const { kind, generation, start, period = 0, dx = 0, dy = 0, speed, trend, lastSeen } = identity;
  const when = `generation ${formatToWidth(generation, 40)}`;
  const from = generation > start ? `, from ${when}` : '';
  const population = formatCount(lastSeen?.population ?? 0, 'cell');
  const seen = `${population} at generation ${formatToWidth(lastSeen?.generation ?? 0n, 40)}`;
  switch (kind) {
    case 'still-life':
      return [`still life${from}`];
    case 'oscillator':
      return [`oscillator, period ${formatThousands(period)}${from}`];
    case 'spaceship':
      return [
        `spaceship, period ${formatThousands(period)}, speed ${speed}${from}`,
        `Moves ${course(dx, dy)} ${each(period)}`,
      ];
    case 'dies':
      return [generation > start ? `dies at ${when}` : 'empty: nothing is alive'];
    case 'stabilises':
      return [`stabilises at ${when}`, ...(period > 1 ? [`Then repeats ${each(period)}`] : [])];
    case 'grows':
      return trend
        ? [
            `grows, with period ${formatThousands(period)}${speed ? `, speed ${speed}` : ''}${from}`,
            gains(trend, period),
            `Checked as far as ${seen}`,
          ]
        : ['grows, with no period found', `Still rising with ${seen}`, 'It may yet settle'];
    case 'unknown':
      return [
        `unknown after ${formatCount(generation - start, 'generation')}`,
        'It was not seen to die, repeat, settle or grow steadily',
        capitalised(seen),
      ];
  }
}

/** The population's own period may be another, as when the output oscillates. */
function gains({ period: own, meanGain, gainVaries }: Trend, period: number): string {
  const gain = (meanGain * period) / own;
  const cells = Number.isInteger(gain) ? formatCount(gain, 'cell') : `${rounded(gain)} cells`;
  const isExact = period % own === 0 && !gainVaries;
  return `Gains ${cells} ${each(period)}${isExact ? '' : ', on average'}`;
}

function figures(statistics: Statistics, { kind }: Identity): string[] {
  const { mod, heat, minPopulation, maxPopulation, volatility, rotor = 0, stator = 0 } = statistics;
  const { symmetry, minRule, maxRule } = statistics;
  const least = minPopulation < maxPopulation ? `${formatThousands(minPopulation)} to ` : '';
  const motion =
    kind === 'still-life' ? '' : `, mod ${formatThousands(mod)}, heat ${rounded(heat)}`;
  return [
    `${least}${formatCount(maxPopulation, 'cell')}${motion}${symmetry ? `, symmetry ${symmetry}` : ''}`,
    ...(volatility
      ? [
          `Rotor ${formatThousands(rotor)}, stator ${formatThousands(stator)}, volatility ${rounded(volatility)}`,
        ]
      : []),
    ...(minRule ? [`Works from ${minRule} to ${maxRule}`] : []),
  ];
}

const rounded = (value: number): number => Number(value.toFixed(2));

function each(period: number): string {
  return period > 1 ? `every ${formatThousands(period)} generations` : 'every generation';
}

function shortened(apgcode: string): string {
  return apgcode.length > LONGEST_CODE_SHOWN
    ? `${apgcode.slice(0, LONGEST_CODE_SHOWN - 3)}...`
    : apgcode;
}

function course(dx: number, dy: number): string {
  const across = dx ? [`${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`] : [];
  const down = dy ? [`${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`] : [];
  return [...across, ...down].join(' and ');
}

function contents(objects: readonly ObjectCount[], heading: (total: string) => string): string[] {
  const total = (rows: readonly ObjectCount[]): number => rows.reduce((n, row) => n + row.count, 0);
  const [shown, rest] = [objects.slice(0, MAX_KINDS_LISTED), objects.slice(MAX_KINDS_LISTED)];
  const width = formatThousands(Math.max(objects[0].count, total(rest))).length + 2;
  const line = (count: number, what: string): string =>
    `${formatThousands(count).padStart(width)} ${what}`;
  return [
    heading(formatCount(total(objects), 'object')),
    ...shown.map(({ count, name, apgcode }) => line(count, name ?? shortened(apgcode))),
    ...(rest.length > 0 ? [line(total(rest), 'more')] : []),
  ];
}
