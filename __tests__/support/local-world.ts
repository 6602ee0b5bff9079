// The dashboard's world on the tests' own thread and clock. Messages are cloned, as between threads.
import type { StartWorld } from '../../src/dashboard/world/protocol';
import { WorldServer } from '../../src/dashboard/world/server';
import type { Clock } from '../../src/platform/clock';

export class LocalWorld {
  server!: WorldServer;
  /** Ends the world as a bug or a lack of memory would. */
  crash!: (cause: Error) => void;

  /** A real thread takes a while to start, and hears nothing until then. */
  readyAt = 0;

  constructor(private readonly clock: Clock) {}

  readonly start: StartWorld = (settings, listener) => {
    let isOpen = true;
    const deliver =
      <Message>(receive: (message: Message) => void) =>
      (message: Message) => {
        const copy = structuredClone(message);
        this.clock.after(
          Math.max(0, this.readyAt - this.clock.now()),
          () => isOpen && receive(copy),
        );
      };
    const server = (this.server = new WorldServer(settings, this.clock, deliver(listener.receive)));
    const close = () => {
      isOpen = false;
      server.close();
    };
    this.crash = (cause) => {
      close();
      listener.died(cause);
    };
    return { post: deliver((message) => server.receive(message)), close };
  };
}
