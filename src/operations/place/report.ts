// Presents the outcomes of a search of placements (see place.ts), as text and as JSON.
import {
  type CellList,
  cellsFromList,
  inReadingOrder,
  moved,
} from '../../analysis/objects/cell-list';
import { describeResult, type Result } from '../../analysis/place/outcome';
import { bestFirst, type Placement, type PlacementTally } from '../../analysis/place/tally';
import { type OrientationName } from '../../analysis/place/variants';
import { formatCount, formatThousands } from '../../core/numbers';
import { NO_NOTES } from '../../core/pattern';
import { formatTable } from '../../render/text/table';
import { toRle } from '../save';
import type { PlacementPlan } from './place';

const MAX_OUTCOMES_SHOWN = 20;

/** The cells of the part in a placement, relative to the plan's origin. */
export const placedCells = ({ settings }: PlacementPlan, { variant, x, y }: Placement): CellList =>
  moved(settings.variants[variant].cells, x, y);

interface PlacementJson {
  readonly x: number;
  readonly y: number;
  readonly transform: OrientationName;
  readonly phase: number;
}

function locatePlacement(
  { origin, settings }: PlacementPlan,
  { variant, x, y }: Placement,
): PlacementJson {
  const { transform, phase } = settings.variants[variant];
  return { x: Number(origin.x) + x, y: Number(origin.y) + y, transform, phase };
}

/** For example `12,-3 rotate-left phase 2`. */
export function describeExample(plan: PlacementPlan, placement: Placement): string {
  const { x, y, transform, phase } = locatePlacement(plan, placement);
  return `${x},${y} ${transform}${phase > 0 ? ` phase ${phase}` : ''}`;
}

export interface PlacementsJson {
  readonly tried: number;
  readonly missed: number;
  readonly outcomes: (Result & {
    count: number;
    placements: (PlacementJson & { rle: string })[];
  })[];
}

/** The world with the part in it, as RLE. */
export function placementToRle(plan: PlacementPlan, placement: Placement): string {
  const { origin, world, generation, settings } = plan;
  const cells = inReadingOrder([...settings.cells, ...placedCells(plan, placement)]);
  return toRle({
    world,
    cells: cellsFromList(cells, origin),
    generation,
    notes: NO_NOTES,
  });
}

export function placementsToJson(plan: PlacementPlan, tally: PlacementTally): PlacementsJson {
  const outcomes = bestFirst(tally).map(({ examples, ...outcome }) => ({
    ...outcome,
    placements: examples.map((one) => ({
      ...locatePlacement(plan, one),
      rle: placementToRle(plan, one),
    })),
  }));
  return { tried: tally.tried, missed: tally.missed, outcomes };
}

export function describePlacements(plan: PlacementPlan, tally: PlacementTally): string[] {
  const outcomes = bestFirst(tally);
  const rows = outcomes.slice(0, MAX_OUTCOMES_SHOWN).map((outcome) => {
    const example = describeExample(plan, outcome.examples[0]);
    return [formatThousands(outcome.count), example, describeResult(outcome)];
  });
  const hidden = outcomes.length - rows.length;
  return [
    `Tried ${formatCount(tally.tried, 'placement')}, of which ${formatThousands(tally.missed)} missed`,
    ...(rows.length > 0
      ? formatTable([['Count', 'For example', 'The part'], ...rows], ['right'])
      : []),
    ...(hidden > 0
      ? [`--json lists ${formatCount(hidden, 'more outcome')}, and gives each example as RLE`]
      : []),
  ];
}
