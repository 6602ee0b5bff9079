// The commands for models, which are rules written in YAML, with species and adjustable parameters.
import { InputError } from '../../core/errors';
import { parseNumber } from '../../core/numbers';
import { speciesOf } from '../../core/rule';
import { formatList } from '../../core/text';
import { tryStat } from '../../platform/folders';
import { experimentOf } from '../../rules/model/experiment';
import { parameterNamed } from '../../rules/registry';
import type { Controller } from '../controller/controller';
import { command, type CommandParameter, type Context } from './command';
import { startingWith } from './parameters';

const reasonIfNoModel = ({ frame }: Controller): string | false =>
  !frame.world.rule.parameters && 'this needs a model, such as :rule Meadow';

const reasonIfNoParameters = (controller: Controller): string | false =>
  reasonIfNoModel(controller) ||
  (controller.modelControls.parameters.length === 0 &&
    `${controller.frame.world.rule.name} has no parameters; Ctrl-E edits it`);

const speciesNames = ({ frame }: Controller): string[] =>
  speciesOf(frame.world.rule).map(({ plural }) => plural);

/** A parameter's name and new value, as `hunt 0.4` or, like the command line's, `hunt=0.4`. */
const setting: CommandParameter<{ name: string; value: number }> = {
  name: 'NAME VALUE',
  hint: 'A parameter and its new value',
  prefill({ modelControls }) {
    const { name, value } = modelControls.parameters[modelControls.chosenSlider];
    return `${name} ${value}`;
  },
  completions: (typed, { modelControls }) =>
    startingWith(
      typed,
      modelControls.parameters.map(({ name }) => name),
    ),
  parse(text, { frame }) {
    const [, typedName, typedValue] = /^([^\s=]*)[\s=]*(.*)$/s.exec(text.trim()) ?? [];
    const { name, value: current } = parameterNamed(frame.world.rule, typedName);
    const value = parseNumber(typedValue);
    if (value !== null) return { name, value };
    throw new InputError(
      `${typedValue ? `"${typedValue}" is not a number` : `${name} is ${current}`}; write it like :set ${name} ${current}`,
    );
  },
};

/**
 * The two species of a phase plot. Names may contain spaces, so the text is compared with every
 * pair.
 */
const speciesPair: CommandParameter<string[] | null> = {
  name: 'X Y',
  // With no argument the command toggles: null hides the plot, and [] shows the default pair.
  defaultValue: ({ modelControls }) => (modelControls.phaseSpecies ? null : []),
  completions(typed, controller) {
    const names = speciesNames(controller);
    const pairs = names.flatMap((x) => names.filter((y) => y !== x).map((y) => `${x} ${y}`));
    return startingWith(typed, pairs);
  },
  parse(text, controller) {
    const species = speciesOf(controller.frame.world.rule);
    const typed = text
      .toLowerCase()
      .replace(/[\s,]+/g, ' ')
      .trim();
    const spellings = species.flatMap(({ name, plural }) =>
      [name, plural].map((word) => ({ word: word.toLowerCase(), plural })),
    );
    for (const x of spellings) {
      const y = spellings.find(({ word }) => `${x.word} ${word}` === typed);
      if (y && y.plural !== x.plural) return [x.plural, y.plural];
    }
    throw new InputError(`"${text}" is not two of ${formatList(speciesNames(controller), 'and')}`);
  },
};

/**
 * Opens the model's file in the user's editor, or a copy if it has no file, and then reloads it.
 */
async function editModel({ controller, shell }: Context): Promise<void> {
  const { modelControls, playback, frame } = controller;
  const { name, text = '' } = frame.world.rule;
  const existingFile =
    modelControls.file && tryStat(modelControls.file)?.isFile() ? modelControls.file : undefined;
  const path = existingFile ?? shell.copyModel(name, text);
  if (!existingFile) modelControls.copies.add(path);
  const wasRunning = playback.isRunning;
  playback.pause();
  const failure = await shell.editFile(path);
  if (failure) return modelControls.keepDraft(path, `${failure}; the rules are as they were`);
  const isLoaded = await modelControls.reload(path);
  if (isLoaded && wasRunning) playback.go();
}

export const modelCommands = [
  command({
    name: 'Sliders',
    group: 'Model',
    keys: ['C'],
    help: "Adjust a model's parameters as it runs",
    disabledReason: reasonIfNoParameters,
    run({ controller: { modelControls } }) {
      if (modelControls.slidersHaveFocus) modelControls.leaveSliders();
      else modelControls.focusSliders();
    },
  }),
  command({
    name: 'Set',
    group: 'Model',
    keys: [],
    help: 'Change a parameter from here on',
    disabledReason: reasonIfNoParameters,
    parameters: [setting],
    run: ({ controller }, change) => controller.modelControls.setParameter(change),
  }),
  command({
    name: 'Afresh',
    group: 'Model',
    keys: ['ctrl-n'],
    help: 'Start at random, with these parameters',
    disabledReason: reasonIfNoModel,
    run: ({ controller }) => controller.modelControls.restart(),
  }),
  command({
    name: 'Phase',
    group: 'Model',
    keys: ['A'],
    help: 'Plot one species against another',
    disabledReason: (controller) => speciesNames(controller).length < 2 && 'this needs two species',
    parameters: [speciesPair],
    run: ({ controller }, names) => controller.modelControls.showPhase(names),
  }),
  command({
    name: 'Measures',
    group: 'Model',
    keys: [],
    help: "Show a model's measures so far",
    disabledReason: ({ frame }) =>
      experimentOf(frame.world.rule).measures.length === 0 &&
      'this needs a model with measures, such as :rule ForestFire',
    run: async ({ controller }) =>
      controller.showMessage(await controller.modelControls.measuresText()),
  }),
  command({
    name: 'EditModel',
    group: 'Model',
    keys: ['ctrl-e'],
    help: 'Change the rules in your $EDITOR',
    disabledReason: reasonIfNoModel,
    run: editModel,
  }),
];
