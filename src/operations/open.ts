// Opens the world that a job starts from: a pattern, or else an empty or random start. A model is
// a rule with species, such as Livestock (see docs/models.md).
import { withErrorContext } from '../core/errors';
import type { Pattern, Scene } from '../core/pattern';
import { hasSpecies, type Rule } from '../core/rule';
import { sourceName } from '../platform/files-reading';
import { loadPattern, parsePatternText } from '../platform/pattern-files';
import { freshScene, sceneOf, type WorldOptions } from '../rules/setup';
import type { Reporter } from './operation';

/** `source` is a file, a library name, an apgcode, a soup's id, or `-` for standard input. */
export function openPattern(source: string, rule: Rule | undefined, reporter: Reporter): Pattern {
  const pattern = loadPattern(source, { rule });
  for (const warning of pattern.warnings) reporter.warn?.(warning, sourceName(source));
  return pattern;
}

/**
 * Places a pattern in the world that it and the options describe. Without a pattern, a model starts
 * at random, and any other rule starts empty unless `random` is set.
 */
export function openScene(
  source: string | undefined,
  options: WorldOptions,
  reporter: Reporter,
): Scene {
  if (source === undefined) return createScene(options, reporter);
  const pattern = openPattern(source, options.rule, reporter);
  const scene = withErrorContext(sourceName(source), () => sceneOf(pattern, options));
  const isSeeded = (options.seed ?? pattern.seed) !== undefined;
  if ((hasSpecies(scene.world.rule) || pattern.randomStart) && !isSeeded)
    reportSeed(scene, reporter);
  return scene;
}

/** Opens a pattern that is given as the contents of a file. */
export function openText(text: string, options: WorldOptions, reporter: Reporter): Scene {
  const pattern = parsePatternText(text, options);
  for (const warning of pattern.warnings) reporter.warn?.(warning);
  return sceneOf(pattern, options);
}

function createScene(options: WorldOptions, reporter: Reporter): Scene {
  const isModel = options.rule !== undefined && hasSpecies(options.rule);
  const random = options.random ?? (isModel ? true : undefined);
  const scene = freshScene({ ...options, random });
  if (random === undefined) reporter.note?.('the world is empty; name a pattern, or add --random');
  else if (options.seed === undefined) reportSeed(scene, reporter);
  return scene;
}

function reportSeed({ world }: Scene, reporter: Reporter): void {
  reporter.note?.(`seed ${world.seed}; add --seed ${world.seed} to repeat this run`);
}
