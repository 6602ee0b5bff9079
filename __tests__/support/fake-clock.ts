import { setImmediate as runContinuations } from 'node:timers/promises';
import type { Clock } from '../../src/platform/clock';

/** Time moves when a test says so, and a little each time it is read, so that slices end. */
export class FakeClock implements Clock {
  private time = 0;
  private timers: { at: number; action: () => void }[] = [];

  constructor(public msPerReading = 0.01) {}

  get pendingTimers() {
    return this.timers.length;
  }

  now() {
    return (this.time += this.msPerReading);
  }

  /** Time taken by work, during which no timer can fire. */
  spend(milliseconds: number) {
    this.time += milliseconds;
  }

  after(milliseconds: number, action: () => void) {
    const timer = { at: this.time + Math.max(0, milliseconds), action };
    this.timers.push(timer);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  /** As in Node's event loop, all promise continuations run before the next timer fires. */
  async advance(milliseconds: number) {
    const end = this.time + milliseconds;
    for (;;) {
      await runContinuations();
      const [next] = this.timers.sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.timers.shift();
      this.time = Math.max(this.time, next.at);
      next.action();
    }
    this.time = Math.max(this.time, end);
  }
}
