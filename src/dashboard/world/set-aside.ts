// The tour and a change of game replace the world without being asked to discard it.
import type { Moment } from './simulation';
import type { Workspace } from './workspace';

/** The unsaved worlds that were replaced so, and that undo can still reach; the latest last. */
const worldsSetAside = ({ history }: Workspace): Moment[] =>
  history.past
    .filter(({ setsAside, moment }) => setsAside && moment.provenance.isUnsavedWork)
    .map(({ moment }) => moment);

/** The world for `--resume` to open, if the one in view holds nothing of the user's own. */
export function earlierWorldToResume(workspace: Workspace): Moment | undefined {
  const { file, isUnsavedWork } = workspace.simulation.provenance;
  return file !== null || isUnsavedWork ? undefined : worldsSetAside(workspace).at(-1);
}

/** What quitting would make of the worlds that are set aside. Null if there are none. */
export function fateOfSetAside(workspace: Workspace): 'resumed' | 'lost' | null {
  const { length } = worldsSetAside(workspace);
  if (length === 0) return null;
  return length === 1 && earlierWorldToResume(workspace) ? 'resumed' : 'lost';
}
