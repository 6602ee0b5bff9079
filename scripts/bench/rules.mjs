import { RULE_CASES } from './lib/cases.mjs';
import { race } from './lib/race.mjs';
import { printTable } from './lib/report.mjs';

export default function rules() {
  printTable(
    'Other rules on the plane',
    RULE_CASES.map((testCase) => race(testCase, 1).row),
  );
}
