import { fstatSync } from 'node:fs';
import { withErrorContext } from '../core/errors';
import type { Pattern, Scene } from '../core/pattern';
import { hasSpecies, type Rule } from '../core/rule';
import { loadPattern } from '../platform/files';
import { fileError, readStandardInput } from '../platform/files-reading';
import { systemOf } from '../platform/system';
import { freshScene, sceneOf, type WorldOptions } from '../rules/setup';
import { tell } from './io/output';

export const STANDARD_STREAM = '-';

export const sourceName = (source: string): string =>
  source === STANDARD_STREAM ? 'standard input' : source;

/** Did `|` or `<` bring anything? Cron and scripts often connect a pipe that stays empty. */
export function inputIsRedirected(): boolean {
  const input = fstatSync(0);
  try {
    return (systemOf().isPipe(input) || input.isFile()) && readStandardInput().length > 0;
  } catch (error) {
    throw fileError(sourceName(STANDARD_STREAM), error);
  }
}

/** Reads a pattern, and writes its warnings to standard error. */
export function openPattern(source: string, rule?: Rule): Pattern {
  const pattern = loadPattern(source, { rule });
  for (const warning of pattern.warnings) tell(`${sourceName(source)}: warning: ${warning}`);
  return pattern;
}

/** The world to start from. Warnings, and a seed that had to be chosen, go to standard error. */
export function openScene(source: string | undefined, options: WorldOptions): Scene {
  if (source === undefined) return sceneWithoutPattern(options);
  const name = sourceName(source);
  const pattern = openPattern(source, options.rule);
  const scene = withErrorContext(name, () => sceneOf(pattern, options));
  const isSeeded = (options.seed ?? pattern.seed) !== undefined;
  if (hasSpecies(scene.world.rule) && !isSeeded) tellSeed(scene);
  return scene;
}

export function sceneWithoutPattern(options: WorldOptions): Scene {
  const random = options.random ?? ((options.rule && hasSpecies(options.rule)) || undefined);
  const scene = freshScene({ ...options, random });
  if (random === undefined) tell('the world is empty; name a pattern, or add --random');
  else if (options.seed === undefined) tellSeed(scene);
  return scene;
}

function tellSeed({ world }: Scene): void {
  tell(`seed ${world.seed}; add --seed ${world.seed} to repeat this run`);
}
