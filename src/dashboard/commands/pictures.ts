// The commands that export the world or its population plot as a picture.
import { InputError } from '../../core/errors';
import { formatThousands, parseCount } from '../../core/numbers';
import type { Loop } from '../../operations/export/pictures';
import { DELAY_NEEDS_GIF, parseDelay } from '../../operations/picture-options';
import { chartFormatOf, pictureFormatOf } from '../../platform/picture-files';
import { MAX_FRAMES } from '../../render/pixels/animation';
import { command } from './command';
import { confirmOverwrite } from './files';
import { count, file } from './parameters';
import type { Shell } from './shell';

/** The number of GIF frames that the prompt suggests for a pattern that does not repeat. */
const DEFAULT_FRAMES = 100n;

function checkFrames(frames: bigint): bigint {
  if (frames >= 1n && frames <= MAX_FRAMES) return frames;
  throw new InputError(`a GIF has from 1 to ${formatThousands(MAX_FRAMES)} frames`);
}

function framesHint(loop: Loop | null): string {
  if (!loop) return 'A frame for each generation';
  if (loop.crop) return 'One period of the gun, cropped so that it loops';
  return loop.x || loop.y ? 'One period, following the ship' : 'One period, so that it loops';
}

/** Asks how many frames a GIF should have. If the pattern repeats, one period is offered. */
async function askForFrames(shell: Shell, loop: Loop | null): Promise<bigint> {
  const answer = await shell.ask({
    label: 'Export FRAMES: ',
    historyKey: 'FRAMES',
    prefill: String(loop?.period ?? DEFAULT_FRAMES),
    hint: framesHint(loop),
  });
  return checkFrames(parseCount(answer));
}

export const pictureCommands = [
  command({
    name: 'Export',
    group: 'Share',
    keys: [],
    help: 'Save a picture or animation',
    parameters: [
      file(() => 'picture.png', '.png, .svg, or .gif for a loop'),
      count('FRAMES', null),
      { name: 'MS', flag: '--delay', parse: parseDelay, defaultValue: (): number | null => null },
    ],
    async run(context, path, frames, delay) {
      const { controller, shell } = context;
      const format = pictureFormatOf(path);
      if (!format) throw new InputError(`${path}: a picture's name must end in .png, .svg or .gif`);
      if (frames !== null && format !== 'gif') throw new InputError('only a .gif has frames');
      if (delay !== null && format !== 'gif') throw new InputError(DELAY_NEEDS_GIF);
      if (frames !== null) checkFrames(frames);
      await confirmOverwrite(context, path);
      const selection = controller.cursor.selection?.rect;
      const picture = {
        path,
        selection,
        delay: delay ?? undefined,
        theme: shell.theme(),
        showsGridLines: controller.isOn('grid'),
      };
      if (format !== 'gif') return controller.fileWriter.exportPicture({ ...picture, format });
      const loop = await controller.analyser.findPeriod(selection);
      frames ??= await askForFrames(shell, loop);
      await controller.fileWriter.exportAnimation({ ...picture, frames, loop });
    },
  }),
  command({
    name: 'ExportPlot',
    group: 'Share',
    keys: [],
    help: 'Save the plot, with axes and a legend',
    parameters: [file(() => 'plot.png', '.png or .svg')],
    async run(context, path) {
      // This throws for an unknown extension, before the user is asked whether to replace the file.
      chartFormatOf(path);
      await confirmOverwrite(context, path);
      await context.controller.fileWriter.exportPlot(path);
    },
  }),
];
