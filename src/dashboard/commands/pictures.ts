import { InputError } from '../../core/errors';
import { formatThousands, parseCount } from '../../core/numbers';
import { chartFormatOf, pictureFormatOf } from '../../platform/picture-files';
import { MAX_FRAMES } from '../../render/pixels/animation';
import type { Motion } from '../../render/pixels/framing';
import { themeNamed } from '../../render/themes';
import { command, type Context } from './command';
import { mayWrite, writing } from './files';
import { count, file } from './parameters';

/** Offered for a pattern that has no period. */
const DEFAULT_FRAMES = 100n;

function checkFrames(frames: bigint): bigint {
  if (frames >= 1n && frames <= MAX_FRAMES) return frames;
  throw new InputError(`a GIF has from 1 to ${formatThousands(MAX_FRAMES)} frames`);
}

function hintFor(loop: Motion | null): string {
  if (!loop) return 'A frame for each generation';
  return loop.x || loop.y ? 'One period, following the ship' : 'One period, so that it loops';
}

/** Without `wanted`, it asks how many frames, and offers one period. */
function exportFilm({ controller, shell }: Context, path: string, wanted: bigint | null): void {
  const selection = controller.cursor.selection?.rect;

  function film(frames: bigint, loop: Motion | null): void {
    const percent = new Uint8Array(new SharedArrayBuffer(1));
    const saved = `Saved ${path}: ${formatThousands(frames)} frame${frames > 1n ? 's' : ''}`;
    controller.request(
      'exportFilm',
      {
        path,
        theme: shell.theme(),
        isRuled: controller.isOn('grid'),
        selection,
        frames,
        loop,
        percent,
      },
      { ...writing(controller, path, () => controller.say(saved)), percent: () => percent[0] },
    );
  }

  controller.request('findLoop', selection, {
    doing: 'Looking for a period',
    done(loop) {
      if (wanted) return film(wanted, loop);
      shell.ask({
        label: 'Export FRAMES: ',
        topic: 'FRAMES',
        likely: String(loop?.period ?? DEFAULT_FRAMES),
        hint: hintFor(loop),
        answer: (text) => film(checkFrames(parseCount(text)), loop),
      });
    },
  });
}

export const pictureCommands = [
  command({
    name: 'Export',
    group: 'Share',
    keys: [],
    help: 'Save a picture of the selection or all',
    parameters: [
      file(() => 'picture.png', '.png, .svg, or .gif for a loop'),
      count('FRAMES', null),
    ],
    run(context, path, frames) {
      const { controller, shell } = context;
      const format = pictureFormatOf(path);
      if (!format) throw new InputError(`${path}: a picture's name must end in .png, .svg or .gif`);
      if (frames !== null && format !== 'gif') throw new InputError('only a .gif has frames');
      if (frames !== null) checkFrames(frames);
      mayWrite(context, path, () => {
        if (format === 'gif') return exportFilm(context, path, frames);
        controller.request(
          'exportStill',
          {
            path,
            format,
            theme: shell.theme(),
            isRuled: controller.isOn('grid'),
            selection: controller.cursor.selection?.rect,
          },
          writing(controller, path, () => controller.say(`Saved ${path}`)),
        );
      });
    },
  }),
  command({
    name: 'ExportPlot',
    group: 'Share',
    keys: [],
    help: 'Save the plot, with axes and a legend',
    parameters: [file(() => 'plot.png', '.png or .svg')],
    run(context, path) {
      const { controller } = context;
      chartFormatOf(path);
      mayWrite(context, path, () =>
        controller.request(
          'exportPlot',
          { path, theme: themeNamed('light') },
          writing(controller, path, () => controller.say(`Saved ${path}`)),
        ),
      );
    },
  }),
];
