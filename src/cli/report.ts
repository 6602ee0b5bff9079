export { generationLines } from '../operations/cells';
