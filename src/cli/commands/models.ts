import { InputError } from '../../core/errors';
import { hasSpecies } from '../../core/rule';
import { didYouMean, formatList, nameKey } from '../../core/text';
import { stdout } from '../../platform/text-output';
import { namedRules, parseRule } from '../../rules/registry';
import { formatTable } from '../../render/text/table';
import { printLine } from '../io/output';
import { subcommand } from '../subcommand';

export const modelsCommand = subcommand({
  name: 'models',
  summary: 'List the built-in models, or print one to copy and change',
  operands: { usage: '[name]', help: 'The model to print' },
  options: {},
  examples: ['$0 models Meadow > mine.yaml'],

  run(_options, [wanted]) {
    const models = namedRules().flatMap(({ name, notation, description }) => {
      const rule = parseRule(notation);
      return rule.text && hasSpecies(rule) ? { name, description, text: rule.text } : [];
    });
    const names = models.map(({ name }) => name);
    if (wanted === undefined) {
      const rows = models.map(({ name, description }) => [name, description]);
      for (const line of formatTable(rows)) printLine(line);
      return;
    }
    const model = models.find(({ name }) => nameKey(name) === nameKey(wanted));
    if (model) return stdout.write(model.text);
    const hint = didYouMean(wanted, names) || `; choose from ${formatList(names, 'and')}`;
    throw new InputError(`there is no built-in model "${wanted}"${hint}`);
  },
});
