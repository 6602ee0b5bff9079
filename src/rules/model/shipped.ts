// The built-in models, in the package's `models` folder. Each is loaded on first use.
import { readFileSync } from 'node:fs';
import { shippedPath } from '../../runtime/package-root';
import type { Model } from './model';
import { readModel } from './read';

const FILES = new Map([
  ['Livestock', 'livestock'],
  ['HungryLivestock', 'hungry-livestock'],
  ['Pasture', 'pasture'],
  ['Meadow', 'meadow'],
  ['ForestFire', 'forest-fire'],
  ['Epidemic', 'epidemic'],
  ['RockPaperScissors', 'rock-paper-scissors'],
  ['WolfSheep', 'wolf-sheep'],
  ['WaTor', 'wa-tor'],
  ['Schelling', 'schelling'],
  ['Outbreak', 'outbreak'],
  ['Hunt', 'hunt'],
  ['Wildfire', 'wildfire'],
]);
/** These models will never change, so a saved world needs only their name. */
const FROZEN_MODELS = ['Livestock', 'Pasture'];

export const SHIPPED_NAMES: readonly string[] = [...FILES.keys()];

const models = new Map<string, Model>();

export function shippedModel(name: string): Model {
  const read = (): string => readFileSync(shippedPath('models', `${FILES.get(name)}.yaml`), 'utf8');
  const model = models.get(name) ?? readModel(read());
  models.set(name, model);
  return model;
}

export const isSavedByName = ({ name, text }: Model): boolean =>
  FROZEN_MODELS.includes(name) && text === shippedModel(name).text;
