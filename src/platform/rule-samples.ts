// Lets the name of a built-in rule or ecosystem open wherever a pattern does. A rule's sample is a
// start that shows the rule well, which is usually a soup: a board filled at random.
import { readFileSync } from 'node:fs';
import { soup } from '../core/cells/soup';
import { rectOf } from '../core/geometry';
import type { Pattern } from '../core/pattern';
import { seededRandom } from '../core/random';
import { hasSpecies, speciesOf } from '../core/rule';
import { nameKey } from '../core/text';
import { readPattern } from '../formats/read';
import type { NamedRule } from '../rules/family';
import { experimentOf } from '../rules/model/experiment';
import { namedRules, parseRule } from '../rules/registry';
import type { GalleryEntry } from './gallery';
import { libraryPath } from './library';

/** The side of the patch of soup that a sample adds to a world when it is pasted. */
const PATCH_SIDE = 12;

type Sample =
  /** A soup over the whole board, at the rule's own density unless one is given. */
  | { readonly kind: 'soup'; readonly density?: number }
  /** A small patch of soup on the infinite plane, for a rule that grows outward. */
  | { readonly kind: 'patch'; readonly side: number; readonly density?: number }
  | { readonly kind: 'library'; readonly name: string };

const PATCH: Sample = { kind: 'patch', side: PATCH_SIDE };
const ONE_CELL: Sample = { kind: 'patch', side: 1, density: 1 };
const EVEN_SOUP: Sample = { kind: 'soup', density: 0.5 };

/** The rules that an ordinary soup does not suit. */
const SAMPLES: Readonly<Record<string, Sample>> = {
  Seeds: PATCH,
  Maze: PATCH,
  Mazectric: PATCH,
  'Life without Death': PATCH,
  Coral: { ...PATCH, density: 0.6 },
  Fireworks: ONE_CELL,
  Replicator: ONE_CELL,
  Parity: ONE_CELL,
  'Rule 30': ONE_CELL,
  'Rule 110': ONE_CELL,
  'Day & Night': EVEN_SOUP,
  Diamoeba: EVEN_SOUP,
  Anneal: EVEN_SOUP,
  "Bosco's Rule": EVEN_SOUP,
  WireWorld: { kind: 'library', name: 'wireworld-clock' },
};

/** Spells a name as the library does, so that it needs no quotes in a shell: `day-and-night`. */
const hyphenated = (name: string): string =>
  name.toLowerCase().replaceAll('&', 'and').replaceAll("'", '').replaceAll(' ', '-');

function entryOf({ name, notation, description }: NamedRule): GalleryEntry {
  const rule = parseRule(notation);
  if (!hasSpecies(rule))
    return {
      name: hyphenated(name),
      title: name,
      category: 'rules',
      description,
      keywords: [notation],
    };
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const keywords = ['models', ...speciesOf(rule).flatMap((state) => [state.name, state.plural])];
  // In lower case, `lifeboard livestock` would run the subcommand of that name.
  const typed = name === 'Livestock' ? name : hyphenated(words);
  return { name: typed, title: words, category: 'ecosystems', description, keywords };
}

export const ruleEntries = (): GalleryEntry[] => namedRules().map(entryOf);

const ruleNamed = (wanted: string): NamedRule | undefined =>
  namedRules().find(({ name }) => nameKey(name) === nameKey(wanted));

export const isRuleName = (name: string): boolean => ruleNamed(name) !== undefined;

/** Returns the sample of the built-in rule with this name, if there is one. */
export function ruleSample(name: string): Pattern | undefined {
  const named = ruleNamed(name);
  if (!named) return undefined;
  const sample = SAMPLES[named.name] ?? { kind: 'soup' };
  if (sample.kind === 'library')
    return readPattern(readFileSync(libraryPath(sample.name) as string));
  const rule = parseRule(named.notation);
  const side = sample.kind === 'patch' ? sample.side : PATCH_SIDE;
  // A model that states its size may need all of that room for its creatures.
  const frame = rectOf(experimentOf(rule).world?.size ?? { width: side, height: side });
  return {
    cells: soup(rule, frame, seededRandom(1), sample.density),
    frame,
    rule,
    randomStart: sample.kind === 'soup' ? (sample.density ?? true) : undefined,
    notes: { comments: [named.description] },
    warnings: [],
  };
}
