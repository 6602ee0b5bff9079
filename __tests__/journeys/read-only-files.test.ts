import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { GLIDER } from '../support/command-line';
import { Journey, KEY, scratchFolder } from '../support/journey';

const ARCHIVE = Buffer.from(zipSync({ 'glider.rle': Buffer.from(GLIDER) }));

function inArchive() {
  const home = scratchFolder();
  writeFileSync(join(home, 'a.zip'), ARCHIVE);
  return Journey.start({ home, source: join(home, 'a.zip') });
}

it('W offers an RLE file beside the archive that was opened', async () => {
  const journey = await inArchive().press('W', KEY.enter);
  expect(readFileSync(journey.path('a.rle'), 'utf8')).toContain('bo$2bo$3o!');
});

it.each(['savescreen', 'savepattern 0 0 3 3'])(':%s leaves an archive whole', async (command) => {
  const journey = await inArchive();
  await journey.run(`${command} ${journey.path('a.zip')}`);
  expect(await journey.screen()).toContain('cannot save as a zip archive');
  expect(readFileSync((await journey.press('y')).path('a.zip'))).toEqual(ARCHIVE);
});
