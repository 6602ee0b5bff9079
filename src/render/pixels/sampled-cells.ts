import type { Cells, SampleGrid } from '../../core/cells/cells';

/** The number of levels of density that a zoomed-out picture distinguishes. */
export const SHADES = 8;

/** The cells as sampled on a grid. Each array has an entry for every dot of the grid. */
export interface SampledCells {
  readonly grid: SampleGrid;
  readonly states: Uint8Array;
  /** The density of each dot, from 0 to `SHADES - 1`, or null if each dot is a single cell. */
  readonly shades: Uint8Array | null;
  /** The state of the ground in each dot, if the rule has ground (see ../ground.ts). */
  readonly ground?: Uint8Array | null;
}

/** A scratch buffer, kept zeroed between calls because allocating one this large is slow. */
let density = new Float64Array(0);

export function sampleCells(source: Pick<Cells, 'paint'>, grid: SampleGrid): SampledCells {
  const states = new Uint8Array(grid.width * grid.height);
  if (grid.scale === 0) {
    source.paint(grid, states);
    return { grid, states, shades: null };
  }
  if (density.length !== states.length) density = new Float64Array(states.length);
  try {
    source.paint(grid, states, density);
    return { grid, states, shades: shadesOf(density) };
  } finally {
    density.fill(0);
  }
}

/**
 * Converts densities to shades. They are relative to the densest dot, because a huge pattern is
 * sparse everywhere. That peak is rounded up to a power of two, so that frames do not flicker.
 */
function shadesOf(densities: Float64Array): Uint8Array {
  let peak = Number.MIN_VALUE;
  for (let dot = 0; dot < densities.length; dot++) if (densities[dot] > peak) peak = densities[dot];
  const full = 2 ** Math.ceil(Math.log2(peak));
  const shades = new Uint8Array(densities.length);
  for (let dot = 0; dot < densities.length; dot++)
    if (densities[dot] > 0) shades[dot] = Math.sqrt(densities[dot] / full) * (SHADES - 1) + 0.5;
  return shades;
}
