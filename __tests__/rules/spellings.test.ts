import fc from 'fast-check';
import { readPattern } from '../../src/formats/read';
import { familyOf, outcomesOf, parseRule } from '../../src/rules/registry';

/** A neighbourhood in reading order, from a number whose highest bit is the north-west cell. */
const square = (bits: number) => [...bits.toString(2).padStart(9, '0')].map(Number);

describe("Catagolue's spellings", () => {
  test.each([
    ['g4b2s345', '345/2/4'],
    ['G4/B2/S345', '345/2/4'],
    ['B2/S345/G4', '345/2/4'],
    ['g3b2s', '/2/3'],
    ['g5b2-a3is12ce', '12ce/2-a3i/5'],
    ['g3b2s34h', '34/2/3H'],
    ['b2os2m34h', 'B2o/S2m34H'],
    ['g3b2o6s2-o34m56h', '2-o34m56/2o6/3H'],
    ['r5b34t45s34t58', 'R5,C0,M1,S34..58,B34..45,NM'],
    ['g4r2b7t8s6t9', 'R2,C4,M1,S6..9,B7..8,NM'],
    ['r2b000008s000008', 'R2,C2,S4,B4'],
    ['r2b0000c0s8001e0z', 'R2,C2,S0,6-9,24,B7-8'],
    ['g3r2b00000bs000000', 'R2,C3,S,B1-2,4'],
    ['b3s23History', 'LifeHistory'],
  ])('%s is %s', (text, name) => expect(parseRule(text).name).toBe(name));

  test.each([
    ['b3s23f0k4l1', 'a BSFKL rule'],
    ['b2sd', 'a deficient rule'],
    ['b2s23d0-1-2', 'an extended Generations rule'],
    ['b2s23fc', 'an isotropic rule of range 2'],
    ['g3b2s23fe', 'an isotropic rule of range 2'],
    ['g300b2s', '2 to 256 states'],
    ['r2b4000000s0', '27 is more than'],
  ])('%s is refused', (text, cause) => expect(() => parseRule(text)).toThrow(cause));
});

describe('hexagonal letters', () => {
  // The arrangements are those of the ca-rules library. Their bits are NW, N, W, E, S and SE.
  test.each([
    ['2o', [0x03, 0x05, 0x0a, 0x14, 0x28, 0x30]],
    ['2m', [0x06, 0x09, 0x11, 0x18, 0x22, 0x24]],
    ['2p', [0x0c, 0x12, 0x21]],
    ['3o', [0x07, 0x0b, 0x15, 0x2a, 0x34, 0x38]],
    ['3m', [0x0d, 0x0e, 0x13, 0x16, 0x1a, 0x1c, 0x23, 0x25, 0x29, 0x2c, 0x31, 0x32]],
    ['3p', [0x19, 0x26]],
    ['4o', [0x0f, 0x17, 0x2b, 0x35, 0x3a, 0x3c]],
    ['4m', [0x1b, 0x1d, 0x27, 0x2e, 0x36, 0x39]],
    ['4p', [0x1e, 0x2d, 0x33]],
  ])('%s takes in its own arrangements', (condition, expected) => {
    const rule = parseRule(`B${condition}/SH`);
    const born = [...Array(64).keys()].filter((bits) => {
      const [nw, n, w, e, s, se] = square(bits).slice(3);
      return outcomesOf(rule, [nw, n, 1, w, 0, e, 1, s, se])[0] === 1;
    });
    expect(born).toEqual(expected);
  });

  test('have one name', () => {
    expect(parseRule('b2mo3omp/s4-mph').name).toBe('B2-p3/S4oH');
  });

  test('are named in an explanation', () => {
    const rule = parseRule('B2o/S2m34H');
    expect(familyOf(rule).explain(rule, [0, 0, 0, 1, 0, 1, 0, 0, 0])).toContain('arranged as 2p');
  });
});

describe("MCell's Weighted Life", () => {
  const PLACES = ['NW', 'NN', 'NE', 'WW', 'ME', 'EE', 'SW', 'SS', 'SE'];

  test("is HROT's NW", () => {
    const file = [
      '#MCell 4.20',
      '#GAME Weighted Life',
      '#RULE NW1,NN2,NE1,WW2,ME0,EE2,SW1,SS2,SE1,',
      '#RULE HI0,RS3,RS4,RS5,RB4,RB5',
      '#L AA',
    ].join('\n');
    expect(readPattern(Buffer.from(file)).rule?.name).toBe('R1,C2,S3-5,B4-5,NW121202121');
  });

  test('adds up any weights, and counts a negative sum as 0', () => {
    const anyWeights = fc
      .constantFrom(3, 20, 256)
      .chain((max) => fc.array(fc.integer({ min: -max, max }), { minLength: 9, maxLength: 9 }));
    const anySums = fc.array(fc.nat(12), { maxLength: 8 });
    const property = fc.property(anyWeights, anySums, anySums, fc.nat(4), (weights, rs, rb, hi) => {
      const rule = parseRule(
        [
          ...PLACES.map((place, index) => place + weights[index]),
          `HI${hi}`,
          ...rs.map((sum) => `RS${sum}`),
          ...rb.map((sum) => `RB${sum}`),
        ].join(),
      );
      const squares = [...Array(512).keys()].map(square);
      const expected = squares.map((cells) => {
        const sum = cells.reduce((total, cell, index) => total + cell * weights[index], 0);
        if (!cells[4]) return sum > 0 && rb.includes(sum) ? 1 : 0;
        if (rs.includes(Math.max(0, sum))) return 1;
        return hi > 2 ? 2 : 0;
      });
      expect(squares.map((cells) => outcomesOf(rule, cells)[0])).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('points at a syntax error', () => {
    expect(() => parseRule('NW1,NN2,XX3')).toThrow('syntax error at character 9');
  });
});
