// Presents a class's marks (see marks.ts): as a table, as JSON, as each student's page of feedback,
// and in the files that spreadsheets and autograders read.
import { formatCount } from '../../core/numbers';
import { sanitiseText } from '../../core/text';
import { formatTable } from '../../render/text/table';
import { csvField, REPORTS } from '../reports/grades';
import { type Assignment, type Part, PARTS } from './assignment';
import { type Mark, pointsOf, STATUSES, totalOf } from './marks';

export interface StudentMark extends Mark {
  readonly student: string;
}

type Report = (marks: readonly StudentMark[], assignment: Assignment) => string[];

const PART_TITLES: Record<Part, string> = {
  runs: 'builds, and never crashes',
  rules: 'follows the rules away from the edges',
  edges: 'is right at the edges',
  steps: 'prints every generation',
};
/** Excel reads a CSV as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff';

const partPoints = ({ earned }: Mark, part: Part, { points }: Assignment): number | null =>
  earned[part] === null ? null : earned[part] ? points[part] : 0;

export function markToJson(mark: StudentMark, assignment: Assignment): object {
  const { student, status, mistakes, remark } = mark;
  const parts = Object.fromEntries(PARTS.map((part) => [part, partPoints(mark, part, assignment)]));
  const [points, outOf] = [pointsOf(mark, assignment), totalOf(PARTS, assignment)];
  return { student, points, outOf, status, mistakes, parts, remark };
}

function scoreOf(mark: Mark, assignment: Assignment): string {
  return `${pointsOf(mark, assignment) ?? '?'}/${totalOf(PARTS, assignment)}`;
}

export function feedbackOf(mark: StudentMark, assignment: Assignment): string[] {
  const parts = PARTS.map((part) => [
    part,
    `${partPoints(mark, part, assignment) ?? '?'}/${assignment.points[part]}`,
    `The program ${PART_TITLES[part]}`,
  ]);
  return [
    `${mark.student}: ${mark.status}, ${scoreOf(mark, assignment)} points`,
    ...(mark.status === 'review' ? ['A person must look at this before it gets a mark.'] : []),
    '',
    ...formatTable(parts),
    '',
    ...mark.details,
  ].map(sanitiseText);
}

export const marksTable: Report = (marks, assignment) => {
  const rows = marks.map((mark) => [
    sanitiseText(mark.student),
    scoreOf(mark, assignment),
    mark.status,
    (mark.status === 'wrong' && mark.mistakes.join(', ')) || sanitiseText(mark.remark),
  ]);
  const counts = STATUSES.toReversed().flatMap((status) => {
    const { length } = marks.filter((mark) => mark.status === status);
    return length > 0 ? `${length} ${status}` : [];
  });
  return [
    ...formatTable([['Student', 'Points', 'Status', 'Remarks'], ...rows]),
    '',
    `${formatCount(marks.length, 'student')}: ${counts.join(', ')}`,
  ];
};

export const marksCsv: Report = (marks, assignment) => [
  `${BYTE_ORDER_MARK}student,points,out_of,status,mistakes,${PARTS.join()},remark`,
  ...marks.map((mark) =>
    [
      mark.student,
      pointsOf(mark, assignment),
      totalOf(PARTS, assignment),
      mark.status,
      mark.mistakes.join(' '),
      ...PARTS.map((part) => partPoints(mark, part, assignment)),
      mark.remark,
    ]
      .map(csvField)
      .join(),
  ),
];

const junit: Report = (marks, assignment) =>
  REPORTS['.xml'](
    marks.map((mark) => ({
      file: mark.student,
      verdict:
        mark.status === 'right' ? 'right' : mark.status === 'review' ? 'unreadable' : 'wrong',
      mistakes: mark.status === 'wrong' ? mark.mistakes : [mark.status],
      warnings: [],
      feedback: feedbackOf(mark, assignment),
    })),
  );

/** Each part is a test. A student whom a person must review gets no scores, and so never a 0. */
const gradescope: Report = (marks, assignment) => {
  const tests = marks.flatMap((mark) =>
    PARTS.map((part) => ({
      name: marks.length > 1 ? `${sanitiseText(mark.student)}: ${part}` : part,
      name_format: 'text',
      ...(mark.status !== 'review' && {
        status: mark.earned[part] ? 'passed' : 'failed',
        score: partPoints(mark, part, assignment),
      }),
      max_score: assignment.points[part],
      output:
        mark.status === 'review'
          ? 'A person must look at this before it gets a mark.'
          : `These points are for a program that ${PART_TITLES[part]}.`,
      output_format: 'text',
    })),
  );
  const output = marks.map((mark) => feedbackOf(mark, assignment).join('\n')).join('\n\n');
  return [JSON.stringify({ output, output_format: 'text', tests }, null, 2)];
};

/** Maps a report file's extension to the function that writes its lines. */
export const MARK_REPORTS: Readonly<Record<string, Report | undefined>> = {
  '.csv': marksCsv,
  '.xml': junit,
  '.json': gradescope,
};
