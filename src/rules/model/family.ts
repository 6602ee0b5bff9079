// The family of models: ecosystem rules, such as Livestock, that are written in YAML (see model.ts).
import type { Family, NamedRule } from '../family';
import { describe, explain } from './describe';
import { grading } from './grading-support';
import type { Model } from './model';
import { readModel, withParameters } from './read';
import { isSavedByName, SHIPPED_NAMES, shippedModel } from './shipped';
import { mayIdleByChance, outcomes, usesChance } from './step';

const named = (name: string): NamedRule => ({
  name,
  notation: name,
  // A getter, because most callers need only the names and should not wait for the files to load.
  get description(): string {
    return shippedModel(name).about;
  },
});

export const models: Family<Model> = {
  id: 'model',
  named: () => SHIPPED_NAMES.map(named),
  parse: (text) => (SHIPPED_NAMES.includes(text) ? shippedModel(text) : null),
  parseText: readModel,
  isSavedByName,
  withParameters,
  describe,
  outcomes,
  explain,
  grading,
  usesChance,
  mayIdleByChance,
};
