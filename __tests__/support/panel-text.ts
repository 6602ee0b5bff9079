import type { Journey } from './journey';

/** The text of the bordered panel whose title starts with `title`, with its lines joined. */
export async function panelText(journey: Journey, title: string) {
  const rows = await journey.rows();
  const top = rows.findIndex((row) => row.includes(`╭─ ${title}`));
  if (top < 0) throw new Error(`no panel is titled "${title}":\n${rows.join('\n')}`);
  const left = rows[top].indexOf(`╭─ ${title}`);
  const right = rows[top].indexOf('╮', left);
  const bottom = rows.findIndex((row, y) => y > top && row[left] === '╰');
  const lines = rows.slice(top + 1, bottom).map((row) => row.slice(left + 1, right).trim());
  return lines.filter(Boolean).join(' ');
}
