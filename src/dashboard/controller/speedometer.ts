const WINDOW_MS = 1000;

/** How fast the world has really been going, over the last second or the last two frames. */
export class Speedometer {
  private readings: { time: number; generation: bigint }[] = [];

  /** In generations a second; null until there has been time to tell. */
  get speed(): number | null {
    const [first, last] = [this.readings[0], this.readings.at(-1)];
    if (!last || last.time - first.time < WINDOW_MS / 10) return null;
    return (Number(last.generation - first.generation) * 1000) / (last.time - first.time);
  }

  record(time: number, generation: bigint): void {
    const { readings } = this;
    if (generation < (readings.at(-1)?.generation ?? 0n)) readings.length = 0;
    readings.push({ time, generation });
    while (readings.length > 2 && time - readings[1].time > WINDOW_MS) readings.shift();
  }

  reset(): void {
    this.readings = [];
  }
}
