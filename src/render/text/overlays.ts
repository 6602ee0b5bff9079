// An overlay is something drawn over a cell in text. These are the bit flags in
// `CellPicture.overlays`, and a cell may have several.
export const SELECTED = 1;
export const PASTED = 2;
export const CURSOR = 4;
/** The cell is one of the cursor's neighbours, which the Counts command lights up. */
export const NEIGHBOUR = 8;
