// Generates docs/keys.md from the table of commands, for `npm run docs`.
import { type Command, keyLabel, usageOf } from './command';
import { commandGroups } from './table';

const INTRODUCTION = `# Keys and commands

<!-- Made from the command table by \`npm run docs\`. -->

Every action is a \`:\` command, in any letter case, and most have a key. A command that lacks an
argument asks for it; one in [brackets] may be left out, and \`[X Y]\` then means the cursor. Counts
may be written \`1000\`, \`1,000\`, \`1e9\` or \`2^100\`. [The dashboard](dashboard.md) covers the mouse,
the prompts, timelines and undo.
`;

const inlineCode = (text: string): string => `\`${text.replaceAll('|', '\\|')}\``;

function markdownTable(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const formatRow = (cells: string[]): string =>
    `| ${cells.map((cell, n) => cell.padEnd(widths[n])).join(' | ')} |\n`;
  return [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)]
    .map(formatRow)
    .join('');
}

function rowOf(command: Command): string[] {
  return [
    command.keys.map(keyLabel).map(inlineCode).join(' '),
    inlineCode(usageOf(command)),
    command.help,
  ];
}

export function keysPage(): string {
  const sections = commandGroups().map(
    ([heading, commands]) =>
      `## ${heading}\n\n${markdownTable([['Keys', 'Command', 'Does'], ...commands.map(rowOf)])}`,
  );
  return [INTRODUCTION, ...sections].join('\n');
}
