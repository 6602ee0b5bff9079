import { lifeboard } from './lib/processes.mjs';
import { megabytes, printTable, verdict } from './lib/report.mjs';
import { search } from './search.mjs';

const MAX_GROWTH = 1.25;

export default function searchMemory() {
  const [few, many] = [100_000, 1_000_000].map((soups) => lifeboard(...search(soups, 2)).memory);
  printTable("A search's peak memory, on two threads", [
    {
      '100,000 soups': megabytes(few),
      '1,000,000 soups': megabytes(many),
      Target: `flat: ${verdict("a search's memory", many <= MAX_GROWTH * few)}`,
    },
  ]);
}
