// Presents the result of `identify`, as text and as JSON. statistics.ts defines the measurements,
// such as mod and heat, and ../objects/apgcode.ts defines an apgcode.
import { formatSize } from '../../core/geometry';
import { formatCount, formatThousands, formatToWidth } from '../../core/numbers';
import { capitalised } from '../../core/text';
import {
  describePlaces,
  INCOMPLETE_CENSUS_NOTE,
  type ObjectCount,
  type ObjectJson,
  objectsToJson,
} from '../census';
import {
  describeDirections,
  describeLocation,
  directionName,
  directionOf,
  type Directions,
} from '../objects/heading';
import type { Identity } from './identity';
import type { Statistics } from './statistics';
import type { Trend } from './trend';

const MAX_KINDS_LISTED = 8;
const LONGEST_CODE_SHOWN = 60;

/** Describes an identity in short lines of plain text, of which the first is a headline. */
export function describeIdentity(identity: Identity): string[] {
  const { name, apgcode, statistics, period = 1, emits, objects, incomplete, seed } = identity;
  const [headline, ...details] = describeBehaviour(identity);
  return [
    capitalised(name ? `${name}: ${headline}` : headline),
    ...details,
    ...(apgcode ? [`apgcode ${truncateCode(apgcode)}`] : []),
    ...(statistics ? describeStatistics(statistics, identity) : []),
    ...describeBounds(identity),
    ...(emits ? listObjects(emits, (total) => `Makes ${total} ${formatInterval(period)}:`) : []),
    ...(objects ? listObjects(objects, (total) => `${total}:`) : []),
    ...describePlaces(objects ?? []),
    ...(identity.places ?? []).map((place) => capitalised(describeLocation(place))),
    ...(incomplete ? [INCOMPLETE_CENSUS_NOTE] : []),
    ...(seed === undefined ? [] : [`With seed ${seed}; another may end otherwise`]),
  ];
}

/** Describes an identity in at most two lines: a headline, and what the pattern leaves or emits. */
export function summariseIdentity(identity: Identity): string[] {
  const { kind, generation, start, period = 1, emits, objects } = identity;
  const list = (rows: readonly ObjectCount[]): string =>
    rows.map((row) => `${formatThousands(row.count)} ${describeKind(row)}`).join(', ');
  const [headline, second] = describeIdentity({ ...identity, bounds: undefined });
  if (objects && generation === start) return ['Nothing collides', list(objects)];
  if (emits) return [headline, `Makes ${list(emits)} ${formatInterval(period)}`];
  if (objects) return [headline, list(objects)];
  return kind === 'dies' || !second ? [headline] : [headline, second];
}

/** For example `block`, or `glider (south-east)`. */
export function describeKind({ name, apgcode, directions }: ObjectCount): string {
  const kind = name ?? truncateCode(apgcode);
  return directions ? `${kind} (${describeDirections(directions)})` : kind;
}

function describeBehaviour(identity: Identity): string[] {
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
        `Moves ${formatDisplacement(dx, dy)} ${formatInterval(period)}, going ${directionName(directionOf({ dx, dy }))}`,
      ];
    case 'dies':
      return [generation > start ? `dies at ${when}` : 'empty: nothing is alive'];
    case 'stabilises':
      return [
        `stabilises at ${when}`,
        ...(period > 1 ? [`Then repeats ${formatInterval(period)}`] : []),
      ];
    case 'grows':
      if (identity.quadratic)
        return [
          'grows quadratically',
          'The population rises with the square of time',
          `Checked as far as ${seen}`,
        ];
      return trend
        ? [
            `grows, with period ${formatThousands(period)}${speed ? `, speed ${speed}` : ''}${from}`,
            describeGain(trend, period),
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

/**
 * Describes the growth per `period`. The population may have a different period from the gun or
 * puffer, for example when its output oscillates.
 */
function describeGain(
  { period: trendPeriod, meanGain, gainVaries }: Trend,
  period: number,
): string {
  const gain = (meanGain * period) / trendPeriod;
  const cells = Number.isInteger(gain)
    ? formatCount(gain, 'cell')
    : `${roundToHundredths(gain)} cells`;
  const isExact = period % trendPeriod === 0 && !gainVaries;
  return `Gains ${cells} ${formatInterval(period)}${isExact ? '' : ', on average'}`;
}

function describeStatistics(statistics: Statistics, { kind }: Identity): string[] {
  const { mod, heat, minPopulation, maxPopulation, volatility, rotor = 0, stator = 0 } = statistics;
  const { symmetry, minRule, maxRule, minIsotropicRule, maxIsotropicRule } = statistics;
  const rangeStart = minPopulation < maxPopulation ? `${formatThousands(minPopulation)} to ` : '';
  const motion =
    kind === 'still-life' ? '' : `, mod ${formatThousands(mod)}, heat ${roundToHundredths(heat)}`;
  return [
    `${rangeStart}${formatCount(maxPopulation, 'cell')}${motion}${symmetry ? `, symmetry ${symmetry}` : ''}`,
    ...(volatility
      ? [
          `Rotor ${formatThousands(rotor)}, stator ${formatThousands(stator)}, volatility ${roundToHundredths(volatility)}`,
        ]
      : []),
    ...(minRule ? [`Works from ${minRule} to ${maxRule}`] : []),
    ...(minIsotropicRule
      ? [`Among isotropic rules, from ${minIsotropicRule} to ${maxIsotropicRule}`]
      : []),
  ];
}

function describeBounds({ bounds, statistics, kind, generation, start }: Identity): string[] {
  if (!bounds) return [];
  const size = formatSize(bounds);
  const isPeriodic =
    ['still-life', 'oscillator', 'spaceship'].includes(kind) && generation === start;
  const envelope = statistics?.envelope && formatSize(statistics.envelope);
  const whole = envelope && envelope !== size ? `, and ${envelope} over a whole period` : '';
  return [`Bounding box ${size}${isPeriodic ? '' : ' at the start'}${whole}`];
}

const roundToHundredths = (value: number): number => Number(value.toFixed(2));

function formatInterval(period: number): string {
  return period > 1 ? `every ${formatThousands(period)} generations` : 'every generation';
}

function truncateCode(apgcode: string): string {
  return apgcode.length > LONGEST_CODE_SHOWN
    ? `${apgcode.slice(0, LONGEST_CODE_SHOWN - 3)}...`
    : apgcode;
}

function formatDisplacement(dx: number, dy: number): string {
  const across = dx ? [`${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`] : [];
  const down = dy ? [`${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`] : [];
  return [...across, ...down].join(' and ');
}

function listObjects(
  objects: readonly ObjectCount[],
  heading: (total: string) => string,
): string[] {
  const total = (rows: readonly ObjectCount[]): number => rows.reduce((n, row) => n + row.count, 0);
  const [shown, rest] = [objects.slice(0, MAX_KINDS_LISTED), objects.slice(MAX_KINDS_LISTED)];
  const width = formatThousands(Math.max(objects[0].count, total(rest))).length + 2;
  const line = (count: number, what: string): string =>
    `${formatThousands(count).padStart(width)} ${what}`;
  return [
    heading(formatCount(total(objects), 'object')),
    ...shown.map((row) => line(row.count, describeKind(row))),
    ...(rest.length > 0 ? [line(total(rest), 'more')] : []),
  ];
}

type SameInJson =
  | 'kind'
  | 'period'
  | 'dx'
  | 'dy'
  | 'speed'
  | 'name'
  | 'apgcode'
  | 'places'
  | 'quadratic'
  | 'incomplete';

/** The JSON form of an identity. Fields that do not apply are left out. */
export interface IdentityJson extends Pick<Identity, SameInJson>, Partial<Statistics> {
  readonly generation: string;
  readonly directions?: Directions;
  readonly objects?: ObjectJson[];
  readonly emits?: ObjectCount[];
  readonly seed?: string;
}

export function identityToJson(identity: Identity): IdentityJson {
  const { kind, generation, period, dx, dy, speed, name, apgcode, objects, emits } = identity;
  const optional = {
    ...{ period, dx, dy, speed, name, apgcode, ...identity.statistics, emits },
    directions:
      kind === 'spaceship' ? { [directionOf({ dx: dx ?? 0, dy: dy ?? 0 })]: 1 } : undefined,
    places: identity.places,
    objects: objects && objectsToJson(objects),
    quadratic: identity.quadratic,
    incomplete: identity.incomplete || undefined,
    seed: identity.seed?.toString(),
  };
  const present = Object.entries(optional).filter(([, value]) => value !== undefined);
  return { kind, generation: `${generation}`, ...Object.fromEntries(present) };
}
