import { strToU8, zipSync } from 'fflate';
import { readPattern } from '../../src/formats/read';

/** File number n holds a row of n cells. */
function archiveOf(count: number) {
  const files = {};
  for (let n = 1; n <= count; n++) files[`all/${n}.rle`] = strToU8(`x = ${n}, y = 1\n${n}o!`);
  return zipSync({ 'all/': new Uint8Array(0), ...files }, { level: 0 });
}

const populationOf = (archive: Uint8Array, entry?: string) =>
  readPattern(archive, { entry }).cells.population;

test('one file can be named in a zip of 100,000', () => {
  const archive = archiveOf(100_000);
  expect(populationOf(archive, '100000.rle')).toBe(100_000n);
  expect(() => populationOf(archive)).toThrow(/holds 100,000 patterns.* and 99,970 more$/);
}, 60_000);

test('a zip of 100,001 files is refused', () => {
  expect(() => populationOf(archiveOf(100_001), '7.rle')).toThrow('limit of 100,000 files');
}, 60_000);

test('a name that is in two folders lists just those two', () => {
  const cell = strToU8('o!');
  const archive = zipSync({ 'q.rle': cell, 'a/p.rle': cell, 'b/p.rle': cell });
  expect(() => populationOf(archive, 'p.rle')).toThrow(
    /2 patterns of that.*: a\/p.rle and b\/p.rle$/,
  );
});

test('reads the Zip64 format', () => {
  // Made by Info-ZIP, with `zip -X -fz`, from a file that holds a glider.
  const archive = Buffer.from(
    'UEsDBC0AAAAAAGhbn11vCLNH//////////8FABQAZy5ybGUBABAACwAAAAAAAAALAAAAAAAAAGJvJDJibyQzbyEKUEsBAh4DLQAAAAAAaFufXW8Is0cLAAAA/////wUADAAAAAAAAQAAAKSBAAAAAGcucmxlAQAIAAsAAAAAAAAAUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAD8AAAAAAAAAQgAAAAAAAABQSwYHAAAAAIEAAAAAAAAAAQAAAFBLBQYAAAAAAQABAD8AAAD/////AAA=',
    'base64',
  );
  expect(populationOf(archive)).toBe(5n);
});
