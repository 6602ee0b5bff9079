import type { Family } from '../family';
import { builtInTable, isBuiltIn, NAMED_TABLES } from './built-in';
import { describe, explain } from './describe';
import { isRuleFile, readRuleFile } from './read';
import { nextState, type TableRule } from './rule';

export const tables: Family<TableRule> = {
  id: 'table',
  named: () => NAMED_TABLES,
  parse: builtInTable,
  parseText: (text) => (isRuleFile(text) ? readRuleFile(text) : null),
  isSavedByName: isBuiltIn,
  outcomes: (rule, cells) => [nextState(rule, cells)],
  describe,
  explain,
  usesChance: () => false,
};
