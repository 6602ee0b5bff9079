// Requests that change a model's parameters or rules while its world keeps running.
import {
  type Measures,
  needsEveryStep,
  RunMonitor,
} from '../../../analysis/experiment/run-monitor';
import { mapStates } from '../../../core/cells/operations';
import { InputError } from '../../../core/errors';
import type { Size } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { type Rule, type RuleParameter, sameStates } from '../../../core/rule';
import type { Work } from '../../../core/work';
import { loadRuleFile } from '../../../platform/rules';
import { mapStatesByName } from '../../../rules/carry-over';
import { experimentOf } from '../../../rules/model/experiment';
import { parameterNamed, withParameters } from '../../../rules/registry';
import { freshScene } from '../../../rules/setup';
import { Provenance } from '../provenance';
import { replayTimeline } from '../time/replay';
import type { Workspace } from '../workspace';
import { atOnce, inSlices } from './handler';
import { restartPuzzle } from './puzzles';

/** A parameter's new value. `steps` is relative to its current one, so fast key presses add up. */
export type ParameterChange = { readonly name: string } & (
  { readonly value: number } | { readonly steps: number }
);

/** Rounded, since 0.1 and 0.2 do not quite make 0.3 in binary. */
function stepped({ value, step, min, max }: RuleParameter, steps: number): number {
  return clamp(Number((value + steps * step).toPrecision(12)), min, max);
}

/** Returns the parameter with its new value. */
function setParameter(workspace: Workspace, setting: ParameterChange): RuleParameter {
  const { simulation } = workspace;
  const { name } = setting;
  const before = parameterNamed(simulation.world.rule, name);
  const value = 'value' in setting ? setting.value : stepped(before, setting.steps);
  if (value === before.value) return before;
  const rule = withParameters(simulation.world.rule, [[name, value]]);
  workspace.change(`the change of ${name}`, () => simulation.changeRule(rule));
  return parameterNamed(rule, name);
}

/** Steps in the same direction add up, and only the latest value of a drag matters. */
function mergeSettings(
  first: ParameterChange,
  second: ParameterChange,
  isOneDrag: boolean,
): ParameterChange | undefined {
  if (first.name !== second.name) return undefined;
  if ('value' in second) return isOneDrag ? second : undefined;
  if ('value' in first || first.steps * second.steps < 0) return undefined;
  return { ...second, steps: first.steps + second.steps };
}

/** A slider stays where the user has put it, unless its value in the file was edited. */
function withSlidersOf(old: Rule, edited: Rule): Rule {
  if (old.file !== edited.file) return edited;
  const isUnedited = ({ name, written }: RuleParameter): boolean =>
    !!edited.parameters?.some((one) => one.name === name && one.value === written);
  const kept = old.parameters?.filter(isUnedited) ?? [];
  try {
    return withParameters(
      edited,
      kept.map(({ name, value }) => [name, value]),
    );
  } catch (error) {
    // The new rules use a parameter in a way that its slider's value does not suit.
    if (error instanceof InputError) return edited;
    throw error;
  }
}

/**
 * Reloads a model's file and keeps the cells. Returns how many cells were dropped because their
 * state no longer exists, or null if the model has not changed.
 */
function reloadModel(workspace: Workspace, path: string): bigint | null {
  const { simulation } = workspace;
  const old = simulation.world.rule;
  const rule = withSlidersOf(old, loadRuleFile(path));
  if (rule.text === old.text) return null;
  const label = 'the edit of the model';
  if (sameStates(rule, old)) {
    workspace.change(label, () => simulation.changeRule(rule));
    return 0n;
  }
  // The plot has a line for each state, so a model with different states starts a new timeline.
  const scene = simulation.scene();
  const newStates = mapStatesByName(old, rule);
  const cells = mapStates(scene.cells, (state) => newStates[state]);
  workspace.open(label, { ...scene, world: { ...scene.world, rule }, cells });
  return scene.cells.population - cells.population;
}

/** Starts again from a random soup. On the plane, the soup is the size of `pane`. */
function restart(workspace: Workspace, pane: Size): void {
  if (restartPuzzle(workspace)) return;
  const { rule, board, seed, isSeedMadeUp } = workspace.simulation.world;
  const options = { rule, seed, isSeedMadeUp, edges: board?.edges ?? null, size: board ?? pane };
  workspace.open(
    'the restart',
    freshScene({ ...options, random: true }),
    Provenance.opened(null, true),
  );
}

/** The present model's measures, from the start of the timeline to the present generation. */
function* measure(workspace: Workspace): Work<Measures> {
  let last = workspace.simulation.universe;
  const { measures } = experimentOf(last.world.rule);
  const monitor = new RunMonitor();
  if (measures.some(needsEveryStep))
    yield* replayTimeline(workspace, {
      every: 1n,
      record: (universe) => monitor.tally((last = universe), measures),
    });
  return monitor.measures(last);
}

export const modelRequests = {
  measure: inSlices('study', measure),
  setParameter: { ...atOnce(setParameter), merge: mergeSettings },
  reloadModel: atOnce(reloadModel),
  restart: atOnce(restart),
};
