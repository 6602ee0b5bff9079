// The ways in which a generation is shown on standard output.
import { edgesName, sizeForScripts, visibleArea } from '../core/board';
import { formatSize } from '../core/geometry';
import { formatCount, formatThousands } from '../core/numbers';
import { speciesOf } from '../core/rule';
import type { Universe } from '../core/universe';
import { gridRows } from '../formats/write';
import { printLine } from './io/output';

/** A heading, the rows and an empty line. On the plane, the rows cover just the live cells. */
export function* generationLines(universe: Universe): Iterable<string> {
  const { board, rule } = universe.world;
  const { cells, generation } = (universe.live ?? universe).snapshot();
  const frame = visibleArea(board, cells.bounds);
  yield `Generation ${generation}`;
  if (frame) yield* gridRows(cells, frame, rule);
  yield '';
}

export function printGeneration(universe: Universe): void {
  for (const line of generationLines(universe)) printLine(line);
}

/** What `--json` says of a world. Numbers that can outgrow a double are decimal strings. */
export function universeToJson(universe: Universe): object {
  const { board, rule, seed } = universe.world;
  const bounds = universe.bounds();
  const counts = universe.counts();
  const species = speciesOf(rule).map(({ plural }, index) => [plural, `${counts[index]}`]);
  return {
    rule: rule.name,
    edges: edgesName(board),
    size: sizeForScripts(board),
    generation: `${universe.generation}`,
    population: `${universe.population()}`,
    bounds: bounds && {
      x: `${bounds.x}`,
      y: `${bounds.y}`,
      width: `${bounds.width}`,
      height: `${bounds.height}`,
    },
    ...(species.length > 0 && { counts: Object.fromEntries(species), seed: `${seed}` }),
  };
}

/** `Generation 64, population 73 (B3/S23, 80x40 wrap)`. */
export function summaryOf(universe: Universe): string {
  const { board, rule } = universe.world;
  const counts = universe.counts();
  const figures = [
    `Generation ${formatThousands(universe.generation)}`,
    `population ${formatThousands(universe.population())}`,
    ...speciesOf(rule).map(({ name, plural }, index) => formatCount(counts[index], name, plural)),
  ];
  const room = board ? `${formatSize(board)} ${edgesName(board)}` : edgesName(board);
  return `${figures.join(', ')} (${rule.name}, ${room})`;
}
