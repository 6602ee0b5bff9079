import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { refusal, ROOT, workplace } from '../support/command-line';

const { lifeboard, json, start, read, write, shell, folder } = workplace();
const SEARCH = 'search --root k_lifeboard';
const fixture = (name: string) =>
  readFileSync(join(ROOT, '__tests__/fixtures/hauls', name), 'utf8');

describe('search', () => {
  test('gives the objects that apgsearch finds in two soups', () => {
    expect(json(`${SEARCH} --soups 2`)).toEqual({
      root: 'k_lifeboard',
      rule: 'B3/S23',
      symmetry: 'C1',
      soups: 2,
      objects: [
        { apgcode: 'xp2_7', name: 'blinker', count: 7, samples: ['k_lifeboard0', 'k_lifeboard1'] },
        { apgcode: 'xs4_33', name: 'block', count: 4, samples: ['k_lifeboard1'] },
      ],
      unsettled: [],
      longest: ['k_lifeboard1', 'k_lifeboard0'].map((soup) => {
        return { soup, generation: json(`identify soup:${soup}`).generation };
      }),
      diehards: [],
      growing: [],
    });
    expect(lifeboard(`${SEARCH} --soups 2`).stdout.split('\n')).toEqual([
      '2 soups of k_lifeboard (B3/S23, C1): 11 objects of 2 kinds',
      '7  blinker  soup:k_lifeboard0  xp2_7',
      '4  block    soup:k_lifeboard1  xs4_33',
      'Longest to settle:',
      '  126 generations  soup:k_lifeboard1',
      '   81 generations  soup:k_lifeboard0',
      '',
    ]);
  });

  test('gives the same on any number of threads, and tells of rare finds', () => {
    const [one, two] = [1, 2].map((n) => lifeboard(`${SEARCH} --soups 3500 --json --threads ${n}`));
    expect(two).toEqual(one);
    expect(one.stderr).toMatch(/rare find: middleweight spaceship .* in soup:k_lifeboard3132\n/);
    expect(one.stdout).toContain('"pulsar"');
    expect(one.stderr).not.toContain('pulsar');
  });

  test('shows the root that it has chosen', () => {
    const { stdout, stderr } = lifeboard('search --soups 1 --json');
    expect(stderr).toContain(`--root ${JSON.parse(stdout).root} `);
  });

  test('lists a soup that never settles', () => {
    const haul = json(`${SEARCH} --soups 66070 --shard 66070/66070`);
    expect(haul).toMatchObject({ soups: 1, objects: [], unsettled: ['k_lifeboard66069'] });
    expect(haul.growing).toEqual([
      { soup: 'k_lifeboard66069', period: 288, name: 'block-laying switch engine' },
    ]);
    expect(lifeboard(`${SEARCH} --soups 66070 --shard 66070/66070`).stdout).toContain(
      'soup:k_lifeboard66069  block-laying switch engine, period 288',
    );
  });

  test('stops at once where nearly every soup explodes, unless told to keep going', () => {
    const { status, stdout, stderr } = lifeboard(`${SEARCH} --rule B2/S --json`);
    expect([status, JSON.parse(stdout).soups]).toEqual([2, 16]);
    expect(stderr).toMatch(/nearly every soup explodes under B2\/S.*--keep-going/);
    expect(json(`${SEARCH} --rule B2/S --soups 18 --keep-going`).unsettled).toHaveLength(18);
    expect(lifeboard(`${SEARCH} --rule B2/S --soups 5`)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('nearly every soup explodes'),
    });
  });

  test("takes a rule's file, and notices when that has changed", () => {
    const table = (
      births: string,
    ) => `@RULE Mine\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:permute
      var a={0,1}\n${[...'bcdefgh'].map((name) => `var ${name}=a`).join('\n')}
      ${births}\n1,1,1,a,0,0,0,0,0,1\n1,a,b,c,d,e,f,g,h,0\n`;
    const codes = (line: string) =>
      json(line).objects.map(({ apgcode, count }: Record<string, unknown>) => [apgcode, count]);
    write('Mine.rule', table('0,1,1,1,0,0,0,0,0,1'));
    expect(codes(`${SEARCH} --rule Mine.rule --soups 20 --out mine.json`)).toEqual(
      codes(`${SEARCH} --soups 20`),
    );
    expect(json('search --soups 21 --out mine.json').soups).toBe(21);
    write('Mine.rule', table('0,1,1,1,1,0,0,0,0,1'));
    expect(lifeboard('search --soups 22 --out mine.json')).toEqual(
      refusal(/two files, both named Mine/),
    );
  });

  test.each([
    ['--rule 345/2/4', /has 4 states/],
    ['--rule Livestock', /two-state rule/],
    ['--rule B03/S23', /fills empty space/],
    ['--rule B0123478/S01234678', /fills empty space/],
    ['--rule R2,C0,S5-8,B7-8', /has range 2/],
    ['--rule B3/S23:T20,20', /infinite plane/],
    ['--symmetry C3', /not a symmetry/],
    ['--soups many', /not a count/],
    ['--shard 1/2', /needs a --root/],
    ['--out nowhere/haul.json', /nowhere/],
  ])('refuses %s', (options, cause) => {
    expect(lifeboard(`search ${options}`)).toEqual(refusal(cause));
  });
});

describe('--out', () => {
  test.each(['SIGINT', 'SIGKILL'] as const)(
    'carries on after %s',
    async (signal) => {
      const file = `${signal}.json`;
      const saved = () => (existsSync(join(folder, file)) ? JSON.parse(read(file)).soups : 0);
      const child = start(`${SEARCH} --symmetry d8_1 --threads 1 --out ${file}`);
      const exit = once(child, 'exit');
      child.stdout.resume();
      while (saved() === 0) await setTimeout(20);
      child.kill(signal);
      expect(await exit).toEqual(signal === 'SIGINT' ? [130, null] : [null, signal]);

      const soups = saved() + 100;
      const { stdout, stderr } = lifeboard(`search --out ${file} --soups ${soups} --json`);
      expect(stderr).toContain('carrying on');
      expect(read(file)).toBe(stdout);
      expect(JSON.parse(stdout)).toEqual(json(`${SEARCH} --symmetry D8_1 --soups ${soups}`));
    },
    60_000,
  );

  test.each([
    ['whole-v1.json', '--soups 40'],
    ['lists-v1.json', '--soups 40 --symmetry D8_1'],
    ['shard-v1.json', '--soups 40 --shard 2/3 --symmetry D2_x --rule HighLife'],
  ])('carries on from %s', (name, options) => {
    write(name, fixture(name));
    expect(json(`merge ${name}`)).toEqual(JSON.parse(fixture(name)));
    const { root, soups, shards, objects, unsettled } = json(`${SEARCH} ${options}`);
    const haul = json(`search --out ${name} --soups 40`);
    expect(haul).toMatchObject({ root, soups, objects, unsettled });
    expect(haul.shards).toEqual(shards);
  });

  test('says which soups the lists cover, if the haul began without them', () => {
    write('old.json', fixture('whole-v1.json'));
    expect(lifeboard('merge old.json').stdout).toContain('cover none of these');
    expect(lifeboard('search --out old.json --soups 22').stdout).toContain(
      'cover only 2 of 22 soups: from k_lifeboard20 on',
    );
    const { longest, unlisted } = json('merge old.json');
    expect(unlisted).toEqual([{ shard: '1/1', soups: 20 }]);
    expect(longest.map(({ soup }: { soup: string }) => soup).sort()).toEqual([
      'k_lifeboard20',
      'k_lifeboard21',
    ]);
  });

  test.each([
    ['--root other', /differ in root \(k_lifeboard and other\)/],
    ['--rule HighLife', /differ in rule/],
    ['--symmetry C4_1', /differ in symmetry/],
    ['--shard 1/2', /differ in shard/],
  ])('leaves the file alone with %s', (options, cause) => {
    write('kept.json', fixture('whole-v1.json'));
    expect(lifeboard(`search --soups 50 --out kept.json ${options}`)).toEqual(refusal(cause));
    expect(read('kept.json')).toBe(fixture('whole-v1.json'));
  });

  test('does not write over a file that is no haul', () => {
    write('notes.txt', 'my notes');
    expect(lifeboard('search --soups 1 --out notes.txt')).toEqual(
      refusal(/notes.txt: is not a haul/),
    );
    expect(read('notes.txt')).toBe('my notes');
  });
});

describe('merge', () => {
  const shard = (part: string, soups = 100) => {
    const file = `part-${part.replace('/', 'of')}-${soups}.json`;
    if (!existsSync(join(folder, file)))
      lifeboard(`${SEARCH} --soups ${soups} --shard ${part} --out ${file}`);
    return file;
  };
  const whole = () => lifeboard(`${SEARCH} --soups 100 --json`);

  test('makes the whole from its shards, in any order and in stages', () => {
    expect(lifeboard(`merge ${shard('3/3')} ${shard('1/3')} --out some.json`).stderr).toBe(
      'lifeboard: warning: shard 2/3 is missing\n',
    );
    expect(lifeboard(`merge ${shard('2/3')} some.json --json`)).toEqual(whole());
    expect(lifeboard(`merge ${shard('1/2')} ${shard('2/4')} ${shard('4/4')} --json`)).toEqual(
      whole(),
    );
  });

  test('reads lines from a pipe, and a file that an editor has laid out', () => {
    write(
      'pretty.json',
      `\ufeff${JSON.stringify(JSON.parse(read(shard('3/3'))), null, 2).replaceAll('\n', '\r\n')}`,
    );
    expect(
      shell(`cat ${shard('1/3')} ${shard('2/3')} | lifeboard merge - pretty.json --json`),
    ).toEqual(whole());
  });

  test('replaces a haul only with a sum that has all its soups', () => {
    const into = (...files: string[]) => lifeboard(`merge ${files.join(' ')} --out sum.json`);
    expect(into(shard('1/3')).status).toBe(0);
    // Of soups 0, 3, ... 99, the 17 odd ones are not in shard 1/2.
    expect(into(shard('1/2'))).toEqual(refusal(/sum.json: holds 17 soups that these hauls lack/));
    expect(into(shard('1/2'), shard('2/2')).status).toBe(0);
    expect(into(shard('2/2'), shard('1/2')).status).toBe(0);
    expect(into(shard('1/2'), shard('2/2', 50))).toEqual(refusal(/holds 25 soups/));
    expect(JSON.parse(read('sum.json'))).toEqual(JSON.parse(whole().stdout));
  });

  test.each([
    ['another search', () => fixture('shard-v1.json'), /differ in rule/],
    ['something else', () => 'my notes', /--out: taken.json/],
  ])('does not write over %s', (_, text, cause) => {
    write('taken.json', text());
    expect(lifeboard(`merge ${shard('1/3')} --out taken.json`)).toEqual(refusal(cause));
    expect(read('taken.json')).toBe(text());
  });

  test('says when a shard has not finished', () => {
    const { stderr } = lifeboard(`merge ${shard('1/2')} ${shard('2/2', 50)}`);
    expect(stderr).toMatch(/shard 2\/2 is behind the others/);
  });

  test('refuses hauls that overlap or differ', () => {
    expect(lifeboard(`merge ${shard('1/3')} ${shard('1/3')}`)).toEqual(refusal(/overlap/));
    expect(lifeboard(`merge ${shard('1/2')} ${shard('2/3')}`)).toEqual(
      refusal(/both hold k_lifeboard4/),
    );
    write('other.json', fixture('shard-v1.json'));
    expect(lifeboard(`merge ${shard('1/3')} other.json`)).toEqual(refusal(/differ in rule/));
  });

  test.each([
    ['"soups":20', '"soups":"20"', /"soups" has a wrong value/],
    ['"soups":20', '"soups":2', /is not one of its soups/],
    ['"xs4_33"', '"\\u001b[2J"', /is not an apgcode/],
    ['"unsettled":[]}', '', /not whole JSON/],
    ['{"root"', '{"version":2,"root"', /later version/],
  ])('refuses a haul with %s changed to %s', (right, wrong, cause) => {
    write('bad.json', fixture('whole-v1.json').replace(right, wrong));
    expect(lifeboard('merge bad.json')).toEqual(refusal(cause));
  });
});
