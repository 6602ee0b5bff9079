// Studies such as the census compare the shapes of cells, and so cannot allow for their attributes:
// the ages, numbers and ground of a model with creatures (see core/cells/attributes.ts).
import { InputError } from '../core/errors';
import type { Rule } from '../core/rule';
import { formatList } from '../core/text';

/**
 * Throws if the rule has attributes, because two patterns of one shape may then evolve differently.
 */
export function checkShapesDecide(
  { name, hasAttributes, boundedFeatures = [] }: Rule,
  study: string,
): void {
  if (!hasAttributes) return;
  const features = formatList([...boundedFeatures], 'and') || 'ages';
  throw new InputError(
    `${study} looks for shapes that repeat, but what happens under ${name} also depends on its ` +
      `${features}; use run or sweep to follow its counts and measures`,
  );
}
