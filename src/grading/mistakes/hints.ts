// The usual mistakes in a student's program. Farmers are the cells that move, in the Game of
// Livestock.

/** For each kind of mistake, a question that leads a beginner to it without giving away the fix. */
export const HINTS = {
  'in-place':
    'When you count the neighbours of a cell, have any of them already been given their new state?',
  'no-wrap': 'Take a cell in a corner. Which cells are its neighbours, and which do you look at?',
  'counts-self': 'How many cells do you look at for each cell, and how many neighbours has it?',
  'wrong-rule': 'Read each of your conditions aloud, beside the rule that it is meant to be.',
  'skips-border': 'What are the first and the last row and column that your loops visit?',
  'edge-index':
    'Work out by hand the indices that you use around the first cell and the last, on a grid that is not square.',
  'stale-border': 'The cells along the edges change at every step. What happens to their copies?',
  'wrong-neighbours':
    'Print the places that you look at for one cell, and mark them on squared paper.',
  'shared-rows': 'Change one cell of a newly made grid and print it. How many cells have changed?',
  'stale-temporary':
    'What does your second array hold, in a cell that you do not write in this step?',
  'never-updates': 'Once the new generation is worked out, which grid do you print and go on from?',
  'skips-steps': 'How many times do you step between one printing and the next?',
  'stops-early': 'Did the program end with an error? If not, how many times does its loop run?',
  transposed: 'Wherever you use two indices, which is the row and which the column?',
  'birth-order': 'When two kinds could be born in one cell, which do the rules try first?',
  'farmer-copied': 'After one has moved, what is in the cell that it came from?',
  'farmer-lost':
    'What happens if two want the same cell, or if a cell is written after one arrives?',
  'farmer-still': 'Is a move ever made, and does it end up in the grid that you keep?',
} as const;

export type MistakeKind = keyof typeof HINTS;
