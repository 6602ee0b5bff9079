import type { Cells, SampleGrid } from '../../core/cells/cells';

export const SHADES = 8;

/** What a lens shows. Each array has an entry for every dot. */
export interface SampledCells {
  readonly lens: SampleGrid;
  readonly states: Uint8Array;
  /** Where a dot covers many cells: how full it is, from 0 to `SHADES - 1`. */
  readonly shades: Uint8Array | null;
}

/** Kept between pictures, and left empty: new memory of this size is slow to come by. */
let density = new Float64Array(0);

export function sampleCells(source: Pick<Cells, 'paint'>, lens: SampleGrid): SampledCells {
  const states = new Uint8Array(lens.width * lens.height);
  if (lens.scale === 0) {
    source.paint(lens, states);
    return { lens, states, shades: null };
  }
  if (density.length !== states.length) density = new Float64Array(states.length);
  try {
    source.paint(lens, states, density);
    return { lens, states, shades: shadesOf(density) };
  } finally {
    density.fill(0);
  }
}

/**
 * Shades are relative to the densest dot, since a vast pattern is sparse everywhere. That is
 * rounded to a power of two, so that frames do not flicker.
 */
function shadesOf(shares: Float64Array): Uint8Array {
  let peak = Number.MIN_VALUE;
  for (let dot = 0; dot < shares.length; dot++) if (shares[dot] > peak) peak = shares[dot];
  const full = 2 ** Math.ceil(Math.log2(peak));
  const shades = new Uint8Array(shares.length);
  for (let dot = 0; dot < shares.length; dot++)
    if (shares[dot] > 0) shades[dot] = Math.sqrt(shares[dot] / full) * (SHADES - 1) + 0.5;
  return shades;
}
