// blessed's screen buffer has only nine bits for a colour, which is too few for RGB. Each colour is
// therefore given a numbered slot when it is first drawn, and is looked up again on output.
import { type Colour, DEFAULT, nearestIn } from '../colour';

/**
 * blessed writes colours below 16 with other escape codes, and treats 0x1ff as the default colour.
 */
const FIRST_SLOT = 16;
const DEFAULT_SLOT = 0x1ff;

const colours: Colour[] = [];
const slots = new Map<Colour, number>([[DEFAULT, DEFAULT_SLOT]]);

export const slotOf = (colour: Colour): number => slots.get(colour) ?? newSlot(colour);
export const colourInSlot = (slot: number): Colour => colours[slot - FIRST_SLOT];

/** Assigns the next free slot or, once all are taken, the slot of the nearest colour. */
function newSlot(colour: Colour): number {
  const isFull = FIRST_SLOT + colours.length === DEFAULT_SLOT;
  const slot = FIRST_SLOT + (isFull ? nearestIn(colours, colour) : colours.push(colour) - 1);
  slots.set(colour, slot);
  return slot;
}
