// The objects that a census or `identify` can name, as patterns that open by that name. Most have
// no file in the library, because their apgcode (see formats/apgcode.ts) already holds their cells.
import { LIFE_SHAPES, OBJECT_NAMES, parsePicture } from '../formats/object-names';
import type { Cells } from '../core/cells/cells';
import { RunCollector } from '../core/cells/collector';
import type { Pattern } from '../core/pattern';
import { capitalised, nameKey } from '../core/text';
import { apgcodeCells } from '../formats/apgcode';
import { LIFE, parseRule } from '../rules/registry';
import type { GalleryEntry } from './gallery';
import { libraryEntries } from './library';
import { aliasesOf, isCalled } from './library-aliases';

interface NamedObject extends GalleryEntry {
  readonly ruleName: string;
  cells(): Cells;
}

/** The name is the title in a form that needs no quotes in a shell, like `achims-p4`. */
function titled(title: string): Pick<NamedObject, 'name' | 'title' | 'keywords'> {
  const words =
    title
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[a-z0-9.]+/g) ?? [];
  const name = words.join('-');
  return { name, title: capitalised(title), keywords: aliasesOf(name) };
}

/** An apgcode starts with the object's kind, and then its population or period. */
function describeCode(apgcode: string): Pick<NamedObject, 'category' | 'description'> {
  const figure = parseInt(apgcode.slice(2));
  if (apgcode.startsWith('xs'))
    return { category: 'still-lifes', description: `A still life of ${figure} cells` };
  return apgcode.startsWith('xp')
    ? { category: 'oscillators', description: `An oscillator of period ${figure}` }
    : { category: 'spaceships', description: `A spaceship of period ${figure}` };
}

function periodicObject(title: string, apgcode: string, ruleName: string): NamedObject {
  const { category, description } = describeCode(apgcode);
  const kind =
    ruleName === LIFE.name
      ? { category, description }
      : { category: 'other-rules', description: `${description} under ${ruleName}` };
  return { ...titled(title), ...kind, ruleName, cells: () => apgcodeCells(apgcode) };
}

function startingShape(title: string, picture: string): NamedObject {
  function cells(): Cells {
    const collector = new RunCollector();
    for (const { x, y, state } of parsePicture(picture)) collector.add(x, y, 1, state);
    return collector.build();
  }
  const description = 'A small start that often turns up in soups';
  return { ...titled(title), category: 'methuselahs', description, ruleName: LIFE.name, cells };
}

/** The variants of one object share a name, so a name may be listed more than once. */
function namedObjects(): NamedObject[] {
  return [
    ...Object.entries(OBJECT_NAMES).flatMap(([ruleName, titles]) =>
      Object.entries(titles).map(([apgcode, title]) => periodicObject(title, apgcode, ruleName)),
    ),
    ...Object.entries(LIFE_SHAPES).map(([title, picture]) => startingShape(title, picture)),
  ];
}

/** The named objects that have no file in the library, each once. */
export function objectEntries(): GalleryEntry[] {
  const taken = new Set(libraryEntries().map(({ name }) => nameKey(name)));
  return namedObjects().filter(({ name }) => !taken.has(nameKey(name)) && taken.add(nameKey(name)));
}

export const isObjectName = (name: string): boolean =>
  namedObjects().some((object) => isCalled(object, name));

/** Returns the object with this name, if there is one. */
export function objectPattern(name: string): Pattern | undefined {
  const object = namedObjects().find((one) => isCalled(one, name));
  if (!object) return undefined;
  const cells = object.cells();
  const notes = { name: object.title, comments: [object.description] };
  return { cells, frame: cells.bounds, rule: parseRule(object.ruleName), notes, warnings: [] };
}
