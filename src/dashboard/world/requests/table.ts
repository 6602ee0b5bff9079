import type { Work } from '../../../core/work';
import { autosaveRequests } from './autosave';
import { clipboardRequests } from './clipboard';
import { drawRequests } from './draw';
import { fileRequests } from './files';
import { keptWorldRequests } from './kept-worlds';
import { modelRequests } from './model';
import { pictureRequests } from './pictures';
import { previewRequests } from './preview';
import { puzzleRequests } from './puzzles';
import { sceneRequests } from './scene';
import { selectionRequests } from './selection';
import { shareRequests } from './share';
import { startRequests } from './start';
import { studyRequests } from './study';
import { timeRequests } from './time';

/** The handler of every request that the dashboard can send to its world, by name. */
export const REQUESTS = {
  ...startRequests,
  ...sceneRequests,
  ...keptWorldRequests,
  ...puzzleRequests,
  ...modelRequests,
  ...timeRequests,
  ...drawRequests,
  ...clipboardRequests,
  ...selectionRequests,
  ...shareRequests,
  ...fileRequests,
  ...autosaveRequests,
  ...studyRequests,
  ...previewRequests,
  ...pictureRequests,
};

export type RequestName = keyof typeof REQUESTS;
export type ArgumentOf<Name extends RequestName> = Parameters<(typeof REQUESTS)[Name]['work']>[1];
export type ResultOf<Name extends RequestName> =
  ReturnType<(typeof REQUESTS)[Name]['work']> extends Work<infer Result> ? Result : never;
