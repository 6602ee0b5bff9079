// Checks what a program passes to the library, since plain JavaScript may pass anything.
import { dirname } from 'node:path';
import { parseEdges } from '../core/board';
import { InputError } from '../core/errors';
import type { Size } from '../core/geometry';
import { formatList } from '../core/text';
import { loadRuleAndBoard } from '../platform/rules';
import { parseRuleText } from '../rules/registry';
import type { WorldOptions } from '../rules/setup';
import type { GameOptions } from './types';

export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new InputError(`${name} must be ${formatList([...choices], 'or')}, not "${value}"`);
}

export function toWorldOptions(options: GameOptions): WorldOptions {
  const { rule, pattern, model, parameters = {}, width, height, edges, random, seed } = options;
  if (rule !== undefined && model !== undefined)
    throw new InputError('give a rule or a model, not both');
  if (typeof random === 'number' && !(random >= 0 && random <= 1)) {
    throw new InputError(`random must be true, or a density from 0 to 1, not ${random}`);
  }
  const patternFolders = pattern === undefined ? [] : [dirname(pattern)];
  const loaded = rule === undefined ? undefined : loadRuleAndBoard(rule, patternFolders);
  const board = loaded?.board;
  return {
    rule: model === undefined ? loaded?.rule : parseRuleText(model),
    parameters: Object.entries(parameters),
    size:
      width === undefined && height === undefined ? (board ?? undefined) : toSize(width, height),
    edges: edges === undefined ? board && board.edges : parseEdges(edges),
    random: random === false ? undefined : random,
    seed: seed === undefined ? undefined : checkInRange('seed', seed, 0),
  };
}

function toSize(width?: number, height?: number): Size {
  if (width === undefined || height === undefined) {
    throw new InputError('give both width and height, or neither');
  }
  return { width: checkInRange('width', width, 1), height: checkInRange('height', height, 1) };
}

export function checkInRange(
  name: string,
  value: number,
  low: number,
  high = Number.MAX_SAFE_INTEGER,
): number {
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  throw new InputError(`${name} must be a whole number from ${low} to ${high}, not ${value}`);
}

export function toBigInt(name: string, value: number | bigint): bigint {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value);
  throw new InputError(`${name} must be a whole number (a bigint from 2^53 up), not ${value}`);
}
