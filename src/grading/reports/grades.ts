// Presents a whole class's results: as a table, and in the files that spreadsheets and autograders
// read. Each result is for one transcript, the output of a student's program.
import { formatCount } from '../../core/numbers';
import { sanitiseText } from '../../core/text';
import { commonestFirst } from '../../formats/printed/sampling';
import { formatTable } from '../../render/text/table';
import type { Verdict } from '../verdict';
import { describeVerdict, verdictToJson } from './report';

/**
 * The summary of one transcript's verdict. The verdict itself is too large to keep for a whole
 * class.
 */
export interface Grade {
  readonly file: string;
  readonly verdict: 'right' | 'wrong' | 'unreadable';
  readonly step?: number;
  readonly row?: number | null;
  readonly column?: number | null;
  readonly mistakes: readonly string[];
  readonly warnings: readonly string[];
  /** The lines of the report for the student. */
  readonly feedback: readonly string[];
}

const FEEDBACK_COLUMNS = 100;

export function gradeOf(file: string, verdict: Verdict): Grade {
  const { ok, step, row, column, mistakes, warnings } = verdictToJson(verdict);
  const feedback = describeVerdict(verdict, FEEDBACK_COLUMNS);
  return { file, verdict: ok ? 'right' : 'wrong', step, row, column, mistakes, warnings, feedback };
}

export function unreadableGrade(file: string, cause: string): Grade {
  return { file, verdict: 'unreadable', mistakes: [], warnings: [], feedback: [cause] };
}

const causeOf = ({ verdict, feedback }: Grade): string =>
  verdict === 'unreadable' ? feedback[0] : '';

const remarksOn = (grade: Grade): string =>
  [
    grade.mistakes.join(', ') || (grade.verdict === 'wrong' ? 'no usual mistake' : causeOf(grade)),
    ...grade.warnings.map((warning) => `Warning: ${warning}`),
  ]
    .filter(Boolean)
    .join(' ');

/** Formats a row for each transcript, followed by a count of each verdict and each mistake. */
export function tableOf(grades: readonly Grade[]): string[] {
  const rows = grades.map((grade) => [
    grade.file,
    grade.verdict,
    `${grade.step ?? ''}`,
    remarksOn(grade),
  ]);
  const count = (verdict: Grade['verdict']): string =>
    `${grades.filter((grade) => grade.verdict === verdict).length} ${verdict}`;
  const passesWithWarnings = grades.filter(
    ({ verdict, warnings }) => verdict === 'right' && warnings.length > 0,
  );
  const warningNote =
    passesWithWarnings.length > 0 ? ` (${passesWithWarnings.length} with a warning)` : '';
  const mistakesMade = grades.flatMap(({ verdict, mistakes }) =>
    verdict === 'wrong' && mistakes.length === 0 ? ['no usual mistake'] : mistakes,
  );
  const tally = commonestFirst(mistakesMade).map(
    (kind) => `${`${mistakesMade.filter((one) => one === kind).length}`.padStart(5)}  ${kind}`,
  );
  return [
    ...formatTable([['File', 'Verdict', 'Step', 'Remarks'], ...rows]),
    '',
    `${formatCount(grades.length, 'transcript')}: ${count('right')}${warningNote}, ${count('wrong')}, ${count('unreadable')}`,
    ...tally,
  ];
}

/** A spreadsheet takes a field that starts with one of `=+-@` for a formula, even in quotes. */
export function csvField(value: string | number | null | undefined): string {
  const text = sanitiseText(`${value ?? ''}`).replace(/^(?=\s*[=+@-])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csvOf(grades: readonly Grade[]): string[] {
  const rows = grades.map((grade) => {
    const { file, verdict, step, mistakes, row, column, warnings } = grade;
    return [
      file,
      verdict,
      step,
      mistakes.join(' '),
      row,
      column,
      warnings.join(' '),
      causeOf(grade),
    ];
  });
  const header = 'file,verdict,step,mistakes,row,column,warnings,error';
  return [header, ...rows.map((row) => row.map(csvField).join(','))];
}

const xmlText = (text: string): string =>
  sanitiseText(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

function junitOf(grades: readonly Grade[]): string[] {
  const count = (verdict: Grade['verdict']): number =>
    grades.filter((grade) => grade.verdict === verdict).length;
  const totals = `tests="${grades.length}" failures="${count('wrong')}" errors="${count('unreadable')}"`;
  const cases = grades.map(({ file, verdict, mistakes, feedback }) => {
    const tag = { right: 'system-out', wrong: 'failure', unreadable: 'error' }[verdict];
    const type = mistakes.join(' ') || verdict;
    const attributes =
      verdict === 'right' ? '' : ` type="${type}" message="${xmlText(feedback[0])}"`;
    const body = `<${tag}${attributes}>${feedback.map(xmlText).join('\n')}</${tag}>`;
    return `    <testcase classname="lifeboard" name="${xmlText(file)}">${body}</testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="lifeboard check" ${totals}>`,
    ...cases,
    '  </testsuite>',
    '</testsuites>',
  ];
}

function gradescopeOf(grades: readonly Grade[]): string[] {
  const tests = grades.map(({ file, verdict, feedback }) => ({
    name: sanitiseText(file),
    name_format: 'text',
    status: verdict === 'right' ? 'passed' : 'failed',
    score: Number(verdict === 'right'),
    max_score: 1,
    output: feedback.map(sanitiseText).join('\n'),
    output_format: 'text',
  }));
  return [JSON.stringify({ tests }, null, 2)];
}

/** Maps a report file's extension to the function that writes its lines. */
export const REPORTS: Readonly<Record<string, (grades: readonly Grade[]) => string[]>> = {
  '.csv': csvOf,
  '.xml': junitOf,
  '.json': gradescopeOf,
};
