// Under a rule with B0 (birth with no neighbours), empty space comes alive. Like Golly, we store
// and show only the cells that differ from that background, so that a pattern stays finite and the
// screen does not flash.

/** The background is always dead, always alive, or alive in odd generations only (strobing). */
export type Background = 'empty' | 'full' | 'strobing';

/** Derives the background from the fate of a cell in all-dead and in all-alive surroundings. */
export function backgroundOf(emptyComesAlive: boolean, fullStaysAlive: boolean): Background {
  return !emptyComesAlive ? 'empty' : fullStaysAlive ? 'full' : 'strobing';
}

export function isFullAt(background: Background, generation: bigint): boolean {
  return background === 'full' || (background === 'strobing' && generation % 2n === 1n);
}

export function backgroundText(background: Background): string {
  return background === 'full'
    ? 'Empty space would come alive and stay so. The world is therefore taken to be full, and shown inverted: the cells that you see are the dead ones.'
    : 'Empty space would come alive and die by turns. Odd generations are therefore shown inverted: the cells that you see then are the dead ones.';
}

/** A prefix for a cell's explanation, which warns that the display is inverted. */
export function inversionText(background: Background, generation: bigint): string {
  if (background === 'empty') return '';
  const which = isFullAt(background, generation) ? 'This' : 'The next';
  return background === 'full' ? 'Shown inverted. ' : `${which} generation is shown inverted. `;
}

export const B0_NEEDS_TWO_STATES = 'has B0 (birth with no neighbours), which needs just two states';
