// Files that are given in place of a rule, and are refused for what they are.
import { parse } from 'node:path';
import { InputError } from '../core/errors';
import { isRuleFile } from '../rules/table/read';

const MODEL_KEY = /^[ \t{]*"?(name|states|rules)"? ?:/im;
const MODEL_FILE = /\.(ya?ml|json)$/i;
const PATTERN_FILE = /\.(rle|mc|mcl|l|lif|life|cells)(\.gz)?$/i;
const PATTERN_TEXT = /^(x ?= ?\d+ ?,|\[M2\]|#Life 1|#MCell)/m;
/** Before .rule files, Golly kept a table or a tree alone in a file. */
const BARE_SECTIONS = [
  ['table', /^n_states ?:/m],
  ['tree', /^num_states ?=/m],
] as const;

/** For a file that did not read as a rule. It returns if the file may be a rule with a mistake. */
export function refuseOtherKinds(path: string, text: string): void {
  if (PATTERN_FILE.test(path) || (PATTERN_TEXT.test(text) && !isRuleFile(text)))
    throw new InputError('is a pattern, not a rule; open it as a pattern, or name its rule');
  if (isRuleFile(text) || MODEL_KEY.test(text)) return;
  const [extension] = BARE_SECTIONS.find(([, mark]) => mark.test(text)) ?? [];
  const { name } = parse(path);
  if (extension) throw new InputError(`is in Golly's older format; call it ${name}.${extension}`);
  if (!MODEL_FILE.test(path))
    throw new InputError('is neither a model in YAML nor a rule file with a @TABLE or a @TREE');
}
