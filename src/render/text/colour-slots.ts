// The screen's buffer has nine bits for a colour. So each colour gets a slot when it is first drawn.
import { type Colour, DEFAULT, nearestIn } from '../colour';

/** blessed writes lower numbers in another way, and takes the highest for the default. */
const [FIRST_SLOT, DEFAULT_SLOT] = [16, 0x1ff];

const colours: Colour[] = [];
const slots = new Map<Colour, number>([[DEFAULT, DEFAULT_SLOT]]);

export const slotOf = (colour: Colour): number => slots.get(colour) ?? newSlot(colour);
export const colourIn = (slot: number): Colour => colours[slot - FIRST_SLOT];

/** Once all are taken, a colour shares the slot of the one that is most like it. */
function newSlot(colour: Colour): number {
  const isFull = FIRST_SLOT + colours.length === DEFAULT_SLOT;
  const slot = FIRST_SLOT + (isFull ? nearestIn(colours, colour) : colours.push(colour) - 1);
  slots.set(colour, slot);
  return slot;
}
