// Markdown for the results.

/** The targets that have not been met so far. */
export const misses = [];

export const seconds = (time) => `${time.toFixed(2)} s`;
export const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const megabytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MB`;
export const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;
export const grouped = (count) => BigInt(count).toLocaleString('en-US');

export function verdict(subject, isMet) {
  if (!isMet) misses.push(subject);
  return isMet ? 'met' : '**missed**';
}

/** Each row is an object whose keys are the column titles. */
export function printTable(title, rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log(`\n### ${title}\n`);
  console.log(line(columns));
  console.log(line(columns.map(() => '---')));
  for (const row of rows) console.log(line(columns.map((column) => row[column] ?? '')));
}
