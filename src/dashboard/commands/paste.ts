// Handles a pattern that the user pastes into the terminal as text.
import type { Controller } from '../controller/controller';
import type { PatternSource } from '../world/sources';
import type { Context } from './command';

export async function openPasteAsWorld(
  controller: Controller,
  source: PatternSource,
): Promise<void> {
  await controller.worldSetup.load(source, 'the paste');
  controller.editor.cancelPaste();
}

/**
 * Starts a floating paste of the text. A pattern that names another rule would behave differently
 * under this one, so the user is also offered to open it as a new world.
 */
export function handlePastedText({ controller, shell }: Context, pasted: string): void {
  async function offerNewWorld(rule: string): Promise<void> {
    if (await shell.confirm(`This pattern is for ${rule}. Open it as a new world?`))
      await openPasteAsWorld(controller, { pasted });
  }
  const onOtherRule = (rule: string): void => controller.track(offerNewWorld(rule));
  controller.track(controller.editor.startPaste({ pasted }, { onOtherRule }));
}
