// A search on the command line, from its first soup to its table.
import { nameIn, soupCode, soupsAmong } from '../analysis/search/haul';
import { InputError } from '../core/errors';
import { formatCount, formatThousands } from '../core/numbers';
import { saveHaul } from '../operations/search/haul-file';
import type { SearchPlan, SoupSearch } from '../operations/search/soup-search';
import { type HaulArguments, printHaul } from './hauls';
import { tell } from './io/output';
import { ProgressLine, timeLeft } from './io/progress';
import { HeldSignals, Interrupted } from './io/signals';

/** A large haul is saved less often, so that saving takes no more than its share of the time. */
const [SAVE_MILLISECONDS, SAVING_SHARE] = [1000, 0.02];

/** A search that is stopped early still saves and prints what it has found. */
export async function carryOutSearch(
  search: SoupSearch,
  plan: SearchPlan,
  { out, json }: HaulArguments,
): Promise<void> {
  const save = (): void => void (out && saveHaul(out, search.haul));
  const signals = new HeldSignals();
  try {
    save();
    await watch(search, plan, signals, save);
  } catch (error) {
    if (error instanceof Interrupted) {
      error.message += ` after ${formatCount(search.tally.soups, 'soup')}`;
      if (out) error.message += `; search --out ${out} carries on`;
    }
    throw error;
  } finally {
    // Even if the file cannot be written, the results are not lost.
    try {
      save();
    } finally {
      signals.release();
      printHaul(search.haul, json);
    }
  }
  const { explosion, tally, settings } = search;
  if (explosion && tally.soups < soupsAmong(settings.shard, plan.total)) {
    throw new InputError(`${explosion}; add --keep-going to search it all the same`);
  }
  if (explosion) tell(`warning: ${explosion}`);
}

async function watch(
  search: SoupSearch,
  plan: SearchPlan,
  signals: HeldSignals,
  save: () => void,
): Promise<void> {
  const { subject, tally, settings } = search;
  const line = new ProgressLine();
  const [first, end] = [tally.soups, soupsAmong(settings.shard, plan.total)];
  let nextSave = performance.now() + SAVE_MILLISECONDS;
  try {
    for await (const finds of search.run(plan)) {
      for (const { apgcode, index } of finds) {
        const name = nameIn(subject, apgcode);
        line.clear();
        tell(
          `rare find: ${name ? `${name} (${apgcode})` : apgcode} in ${soupCode(subject, index)}`,
        );
      }
      line.show(
        (seconds) =>
          progressOf(search, end) + timeLeft(seconds, (tally.soups - first) / (end - first)),
      );
      const now = performance.now();
      if (now >= nextSave) {
        save();
        nextSave = now + Math.max(SAVE_MILLISECONDS, (performance.now() - now) / SAVING_SHARE);
      }
      await signals.check();
    }
  } finally {
    line.clear();
  }
}

function progressOf({ tally, soupsASecond }: SoupSearch, end: number): string {
  const { soups, kinds, unsettled } = tally;
  return [
    end < Infinity
      ? `${formatThousands(soups)} of ${formatCount(end, 'soup')}`
      : formatCount(soups, 'soup'),
    `${formatThousands(Math.round(soupsASecond))}/s`,
    formatCount(kinds.size, 'kind'),
    ...(unsettled.length > 0 ? [`${formatThousands(unsettled.length)} unsettled`] : []),
  ].join(', ');
}
