// Looks up the common name of an object by its apgcode, or of a pattern by its shape.
import type { Rule } from '../../core/rule';
import { LIFE_GUNS } from '../../formats/life-guns';
import { LIFE_SHAPES, OBJECT_NAMES, parsePicture } from '../../formats/object-names';
import { LIFE } from '../../rules/registry';
import { shapeCode } from './apgcode';
import { boxOf, type CellList } from './cell-list';

/** No named shape has more cells than this, or two cells that are further apart. */
export const LARGEST_SHAPE = 40;

export function objectName(apgcode: string, rule: Rule): string | null {
  const [, gunPeriod] = /^gun(\d+)/.exec(apgcode) ?? [];
  if (gunPeriod) return gunName(apgcode, rule) ?? `gun of period ${gunPeriod}`;
  return OBJECT_NAMES[rule.name]?.[apgcode] ?? null;
}

export function gunName(code: string, rule: Rule): string | undefined {
  return rule.name === LIFE.name ? LIFE_GUNS[code] : undefined;
}

export function shapeName(cells: CellList, rule: Rule): string | null {
  const { width, height } = boxOf(cells);
  const size = Math.max(cells.length, width - 1, height - 1);
  if (rule.name !== LIFE.name || cells.length === 0 || size > LARGEST_SHAPE) return null;
  const code = shapeCode(cells, rule);
  const hasSameShape = (name: string): boolean =>
    shapeCode(parsePicture(LIFE_SHAPES[name]), rule) === code;
  return Object.keys(LIFE_SHAPES).find(hasSameShape) ?? null;
}
