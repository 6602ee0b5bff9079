// The mean, standard deviation and confidence interval of a value over the runs of a sweep.

const CONFIDENCE = 0.95;
/** The normal distribution's critical value for that confidence, which Student's t tends to. */
const NORMAL_CRITICAL_VALUE = 1.959963984540054;
/** The exact sum has a term for every two degrees of freedom. Past this, a short series is as good. */
const MAX_EXACT_DEGREES = 1000;
const BISECTION_STEPS = 53;

/** Statistics that are updated one value at a time, by Welford's method. */
export class RunningStatistics {
  /** How many runs had a value. */
  runs = 0;
  mean = 0;
  /** How many runs had the value zero. */
  extinctions = 0;
  private sumOfSquares = 0;

  /** A run with nothing to measure has the value null, and is left out. */
  add(value: number | null): void {
    if (value === null) return;
    const delta = value - this.mean;
    this.mean += delta / ++this.runs;
    this.sumOfSquares += delta * (value - this.mean);
    if (value === 0) this.extinctions++;
  }

  clone(): RunningStatistics {
    return Object.assign(new RunningStatistics(), this);
  }

  /** The sample's standard deviation, or null for fewer than two runs. */
  get deviation(): number | null {
    return this.runs > 1 ? Math.sqrt(this.sumOfSquares / (this.runs - 1)) : null;
  }

  /** How far the 95% confidence interval of the mean reaches on either side of it. */
  get marginOfError(): number | null {
    const { deviation, runs } = this;
    return deviation && (criticalValue(runs - 1) * deviation) / Math.sqrt(runs);
  }
}

/** A sweep asks for the same few values once for each combination. */
const criticalValues = new Map<number, number>();

/** The t for which 95% of Student's distribution lies between -t and t. */
export function criticalValue(degrees: number): number {
  if (degrees > MAX_EXACT_DEGREES) {
    // This is the start of the expansion in Abramowitz and Stegun, 26.7.5.
    const z = NORMAL_CRITICAL_VALUE;
    const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * degrees ** 2);
    return z + (z ** 3 + z) / (4 * degrees) + second;
  }
  const value = criticalValues.get(degrees) ?? findCriticalValue(degrees);
  criticalValues.set(degrees, value);
  return value;
}

function findCriticalValue(degrees: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < BISECTION_STEPS; step++) {
    const middle = (low + high) / 2;
    if (probabilityWithin(middle, degrees) < CONFIDENCE) low = middle;
    else high = middle;
  }
  return Math.sqrt(degrees) * Math.tan(low);
}

/**
 * The share of Student's distribution between -t and t, where t is √degrees × tan(angle). These are
 * the finite sums in Abramowitz and Stegun, 26.7.3 and 26.7.4.
 */
function probabilityWithin(angle: number, degrees: number): number {
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  const isOdd = degrees % 2 === 1;
  let [sum, term] = [0, isOdd ? cosine : 1];
  for (let power = Number(isOdd); power <= degrees - 2; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + sine * sum) : sine * sum;
}
