// The list of the pattern files in a folder, which LoadPattern and LoadScreen can browse.
import { join } from 'node:path';
import { listFolder } from '../../platform/folders';
import type { Hint } from '../../render/text/borders';
import type { Context } from './command';
import { type Choice, filterChoices, type Listing } from './shell';

/** What Enter does with a pattern: paste it, or open it as a new world. Tab does the other. */
type EnterAction = 'paste' | 'open';

function patternChoice(
  { controller }: Context,
  path: string,
  label: string,
  onEnter: EnterAction,
): Choice {
  async function open(close: () => void): Promise<void> {
    await controller.worldSetup.load({ path }, label);
    close();
  }
  async function paste(close: () => void): Promise<void> {
    const openKey = onEnter === 'paste' ? 'Tab' : 'Enter';
    await controller.editor.startPaste({ path }, { advice: `${openKey} opens it as a world` });
    close();
  }
  return {
    label,
    choose: onEnter === 'paste' ? paste : open,
    chooseAlternative: onEnter === 'paste' ? open : paste,
    preview: { path },
  };
}

function hintsFor(onEnter: EnterAction): Hint[] {
  // The hint on the screen says "carry" because a pasted pattern follows the cursor until it is placed.
  const labels = { paste: 'carry', open: 'open as a world' };
  return [
    ['Enter', labels[onEnter]],
    ['Tab', onEnter === 'paste' ? labels.open : labels.paste],
    ['Esc', 'close'],
  ];
}

export function folderListing(context: Context, folder: string, onEnter: EnterAction): Listing {
  const names = listFolder(folder).filter((name) => !name.startsWith('.'));
  const choices = [...names, '../'].map((name): Choice => {
    const path = join(folder, name);
    if (!name.endsWith('/')) return patternChoice(context, path, name, onEnter);
    const openFolder = (close: () => void): void => {
      context.shell.showList(folderListing(context, path, onEnter));
      close();
    };
    return { label: name, choose: openFolder };
  });
  return {
    title: folder,
    kind: 'browser',
    hints: hintsFor(onEnter),
    choices: (query) => filterChoices(choices, query),
  };
}
