// Requests that open a puzzle. Its limits and its verdict are in ../attempt.ts.
import type { Puzzle } from '../../../analysis/puzzle/puzzle';
import { createUniverse } from '../../../engines/registry';
import { loadPuzzle } from '../../../operations/puzzles';
import { Provenance } from '../provenance';
import { rejectStdin } from '../sources';
import type { Workspace } from '../workspace';
import { atOnce } from './handler';

/**
 * Loads a puzzle and passes its cells through an engine. Under a model, the engine adds attributes
 * such as age to each cell. The player's drawing has them too, so without this step, untouched
 * cells could count as changes.
 */
function readPuzzle(source: string): Puzzle {
  const puzzle = loadPuzzle(rejectStdin(source));
  const { cells } = createUniverse(puzzle.scene).snapshot();
  return { ...puzzle, scene: { ...puzzle.scene, cells } };
}

function openPuzzle(workspace: Workspace, source: string): void {
  const puzzle = readPuzzle(source);
  workspace.openInstead('opening the puzzle', puzzle.scene, Provenance.practice(puzzle));
}

/** Takes back all changes to a puzzle. Returns false if the world is no puzzle. */
export function restartPuzzle(workspace: Workspace): boolean {
  const { puzzle } = workspace.simulation.provenance;
  if (puzzle) workspace.open('the restart', puzzle.scene, Provenance.practice(puzzle));
  return !!puzzle;
}

export const puzzleRequests = {
  checkPuzzle: atOnce((_, source: string) => void readPuzzle(source)),
  openPuzzle: atOnce(openPuzzle),
};
