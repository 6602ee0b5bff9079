import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { changeSettings, readSettings } from '../../src/platform/settings';
import { scratchFolder } from '../support/journey';

function homeWithSettings(text: string) {
  const env = { XDG_CONFIG_HOME: scratchFolder() };
  const path = join(env.XDG_CONFIG_HOME, 'lifeboard', 'settings.json');
  mkdirSync(dirname(path));
  writeFileSync(path, text);
  return { env, path };
}

test('a byte-order mark loses no setting', () => {
  const { env } = homeWithSettings('\ufeff{"version": 1, "solved": ["make-a-glider"]}');
  changeSettings(env, { theme: 'ember' });
  expect(readSettings(env)).toMatchObject({ solved: ['make-a-glider'], theme: 'ember' });
});

test('a file that cannot be parsed is kept when it is replaced', () => {
  const text = '{"version": 1, "solved": ["make-a-glider"],}';
  const { env, path } = homeWithSettings(text);
  changeSettings(env, { theme: 'ember' });
  expect(readSettings(env).theme).toBe('ember');
  expect(readFileSync(`${path}.damaged`, 'utf8')).toBe(text);
});
