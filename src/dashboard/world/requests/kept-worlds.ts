// Requests that keep the world under a name, with its timeline, and bring it back later. See
// ../../controller/kept-worlds.ts for their uses.
import { InputError } from '../../../core/errors';
import type { Workspace } from '../workspace';
import { atOnce } from './handler';

function keepWorld({ keptWorlds, simulation }: Workspace, name: string): void {
  keptWorlds.set(name, simulation.currentState());
}

/** With `swaps`, the world that is being left is kept under the name in turn. */
function bringBackWorld(
  workspace: Workspace,
  { name, swaps }: { name: string; swaps: boolean },
): void {
  const { keptWorlds } = workspace;
  const state = keptWorlds.get(name);
  if (!state) throw new InputError('that world was lost in a crash; :resume may have a copy');
  const left = workspace.returnInstead('the change of world', state);
  if (swaps) keptWorlds.set(name, left);
  else keptWorlds.delete(name);
}

export const keptWorldRequests = {
  keepWorld: atOnce(keepWorld),
  bringBackWorld: atOnce(bringBackWorld),
};
