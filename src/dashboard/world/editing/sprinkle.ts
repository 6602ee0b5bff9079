import type { Cells } from '../../../core/cells/cells';
import { RunCollector } from '../../../core/cells/collector';
import { cropped } from '../../../core/cells/operations';
import { RunListBuilder } from '../../../core/cells/run-list';
import { LimitError } from '../../../core/errors';
import { point, type Rect, shifted } from '../../../core/geometry';
import { LIMITS } from '../../../core/limits';
import { formatThousands, min } from '../../../core/numbers';
import type { Random } from '../../../core/random';
import { stateAt } from '../../../core/universe';

/** The most cells that the dashboard's Random command, which calls `sprinkle`, adds at once. */
const MAX_CELLS = 2 ** 20;

/** Chooses `count` empty cells of an area uniformly at random, or all of them if there are fewer. */
export function sprinkle(
  cells: Cells,
  area: Rect,
  count: bigint,
  state: number,
  random: Random,
): Cells {
  const taken = cropped(cells, area);
  const empty = area.width * area.height - taken.population;
  const wanted = Number(min(count, empty));
  if (wanted > MAX_CELLS)
    throw new LimitError(`the limit for Random is ${formatThousands(MAX_CELLS)} cells; try :soup`);
  // Trial and error is quicker for a few cells in a large area, unless nearly all of it is taken.
  const isQuickerByTrial = wanted < 1000 && empty > 2 ** 20 && empty > taken.population / 8n;
  if (isQuickerByTrial || area.width * area.height > LIMITS.twoStateBoardCells) {
    return byTrial(taken, area, wanted, state, random);
  }

  // The empty cells are numbered in reading order, and the runs of live ones are stepped over.
  const ranks = distinctBelow(Number(empty), wanted, random);
  const width = Number(area.width);
  const corner = taken.bounds
    ? Number(taken.bounds.y - area.y) * width + Number(taken.bounds.x - area.x)
    : 0;
  const builder = new RunListBuilder();
  let next = 0;
  let skipped = 0;
  const placeUpTo = (end: number): void => {
    for (; next < ranks.length && ranks[next] + skipped < end; next++) {
      const place = ranks[next] + skipped;
      builder.add(place % width, Math.floor(place / width), 1, state);
    }
  };
  for (const { x, y, length } of taken.runs()) {
    placeUpTo(corner + y * width + x);
    skipped += length;
  }
  placeUpTo(Infinity);
  return builder.build(area);
}

/** Returns `count` different integers below `limit`, sorted, by Floyd's sampling algorithm. */
function distinctBelow(limit: number, count: number, random: Random): Float64Array {
  const chosen = new Set<number>();
  for (let top = limit - count; top < limit; top++) {
    const draw = Math.floor(random() * (top + 1));
    chosen.add(chosen.has(draw) ? top : draw);
  }
  return Float64Array.from(chosen).sort();
}

/** Rejection sampling for a large area: tries random cells until enough of them were empty. */
function byTrial(taken: Cells, area: Rect, count: number, state: number, random: Random): Cells {
  const tooWide = new LimitError('the view is past the limit for Random; zoom in');
  if (area.width > LIMITS.listedSpan || area.height > LIMITS.listedSpan) throw tooWide;
  const collector = new RunCollector();
  const chosen = new Set<string>();
  for (let tries = 0; chosen.size < count; tries++) {
    if (tries > 1000 * count) throw tooWide;
    const [x, y] = [area.width, area.height].map((length) => Math.floor(random() * Number(length)));
    if (chosen.has(`${x},${y}`) || stateAt(taken, shifted(point(x, y), area))) continue;
    chosen.add(`${x},${y}`);
    collector.add(x, y, 1, state);
  }
  return collector.build(area);
}
