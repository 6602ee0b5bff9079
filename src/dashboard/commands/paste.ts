// Text that is pasted into the terminal.
import type { Controller } from '../controller/controller';
import type { PatternSource } from '../world/sources';
import { openWorld } from './browse';
import type { Context } from './command';

export function openPaste(controller: Controller, source: PatternSource): void {
  openWorld(controller, source, 'the paste', () => controller.editor.dropPaste());
}

/** A snippet under another rule would do something else here, so it is offered a world of its own. */
export function takePastedText({ controller, shell }: Context, pasted: string): void {
  controller.editor.carry(
    { pasted },
    {
      otherRule: (rule) =>
        shell.confirm(`This pattern is for ${rule}. Open it as a new world?`, () =>
          openPaste(controller, { pasted }),
        ),
    },
  );
}
