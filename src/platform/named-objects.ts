// The objects that a census or `identify` can name, as patterns that open by that name. Most have
// no file in the library, because their apgcode (see formats/apgcode.ts) already holds their cells.
import { LIFE_SHAPES, OBJECT_NAMES, parsePicture } from '../formats/object-names';
import type { Cells } from '../core/cells/cells';
import { RunCollector } from '../core/cells/collector';
import type { Pattern } from '../core/pattern';
import type { Rule } from '../core/rule';
import { capitalised } from '../core/text';
import { apgcodeCells } from '../formats/apgcode';
import { LIFE, parseRule } from '../rules/registry';

export interface NamedObject {
  /** The title in a form that needs no quotes in a shell, like `achims-p4`. */
  readonly name: string;
  readonly title: string;
  /** The library folder that holds patterns of this kind. */
  readonly category: string;
  readonly description: string;
  readonly ruleName: string;
  cells(): Cells;
}

function titled(title: string): Pick<NamedObject, 'name' | 'title'> {
  const words =
    title
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[a-z0-9.]+/g) ?? [];
  return { name: words.join('-'), title: capitalised(title) };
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

/** Lists every named object. The variants of one object share a name, and each is listed. */
export function namedObjects(): NamedObject[] {
  return [
    ...Object.entries(OBJECT_NAMES).flatMap(([ruleName, titles]) =>
      Object.entries(titles).map(([apgcode, title]) => periodicObject(title, apgcode, ruleName)),
    ),
    ...Object.entries(LIFE_SHAPES).map(([title, picture]) => startingShape(title, picture)),
  ];
}

/** `chosenRule` overrides the object's own rule. */
export function patternOfObject(object: NamedObject, chosenRule?: Rule): Pattern {
  const cells = object.cells();
  const rule = chosenRule ?? parseRule(object.ruleName);
  const notes = { name: object.title, comments: [object.description] };
  return { cells, frame: cells.bounds, rule, notes, warnings: [] };
}
