import fc from 'fast-check';

export const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
