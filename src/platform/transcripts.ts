import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expandHome, STANDARD_INPUT } from './files-reading';

/** Lists all files below a folder, or returns a file's own path. Links are not followed. */
export function filesAt(path: string): string[] {
  try {
    if (path === STANDARD_INPUT || !statSync(expandHome(path)).isDirectory()) return [path];
    const { compare } = new Intl.Collator('en', { numeric: true });
    return readdirSync(expandHome(path), { withFileTypes: true })
      .sort((a, b) => compare(a.name, b.name))
      .flatMap((entry) => {
        const child = join(path, entry.name);
        return entry.isDirectory() ? filesAt(child) : [child];
      });
  } catch {
    // The path is kept, so that the later attempt to read it reports the error.
    return [path];
  }
}
