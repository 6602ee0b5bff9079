import { InputError } from '../../core/errors';
import { tryStat } from '../../platform/folders';
import { rememberSolved, solvedPuzzles } from '../../operations/puzzles';
import { newResumeName } from '../../platform/resume';
import { type GraphicsChoice, readSettings } from '../../platform/settings';
import { stateFolder } from '../../platform/user-folders';
import { insideBorder, type LayoutName, layoutOf } from '../../render/text/layout';
import { MONO, type Theme, themeNamed, THEMES } from '../../render/themes';
import { Controller } from '../controller/controller';
import { Session } from '../controller/session';
import type { Start } from '../world/requests/start';
import type { GraphicsPreference } from './graphics/graphics';
import type { Host } from './terminal/host';

/** The command-line options that the dashboard starts with. */
export interface Launch extends Omit<Start, 'pane'> {
  readonly memoryBytes: number;
  readonly go: boolean;
  readonly puzzle?: string;
  readonly theme?: string;
  readonly graphics?: GraphicsChoice;
  readonly ascii: boolean;
  readonly pauseOnRepeat: boolean;
}

export function initialTheme({ theme }: Launch, { env }: Host): Theme {
  if (theme !== undefined) return themeNamed(theme);
  if (env.NO_COLOR) return MONO;
  const remembered = readSettings(env).theme;
  return THEMES.find(({ name }) => name === remembered) ?? THEMES[0];
}

export const initialLayout = ({ env }: Host): LayoutName => readSettings(env).layout ?? 'full';

/**
 * Only the flag forces a protocol, because a saved setting may have been meant for another
 * terminal.
 */
export function initialGraphics({ graphics, ascii }: Launch, { env }: Host): GraphicsPreference {
  const choice = graphics ?? (ascii ? 'off' : (readSettings(env).graphics ?? 'auto'));
  return { choice, isForced: graphics === 'kitty' || graphics === 'sixel' };
}

/** Rule folders do not count, because they also apply to files that are opened later. */
const describesWorld = ({ source, options }: Launch): boolean =>
  Object.values({ ...options, source, ruleFolders: undefined }).some(
    (value) => value !== undefined,
  );

/** Whether the command line says what to show. If it does not, the first screen offers a choice. */
export const asksForWorld = (launch: Launch): boolean =>
  describesWorld(launch) || launch.resume || launch.go || launch.puzzle !== undefined;

/** Starts the world thread, and opens the world that the command line names. */
export function launchWorld(launch: Launch, host: Host): Session {
  const { source, options, resume, memoryBytes } = launch;
  if (resume && describesWorld(launch))
    throw new InputError(
      '--resume brings back a whole world, so it takes no pattern or world options',
    );

  const settings = {
    memoryBytes,
    resumeFolder: stateFolder(host.env),
    resumeName: newResumeName(),
  };
  const pane = insideBorder(layoutOf(host.size, false, { name: initialLayout(host) }).board);
  const controller = new Controller(host.startWorld, settings, pane, host.clock);
  const session = new Session(
    controller,
    { source, options, resume, pane: controller.paneCells },
    host.fail,
  );
  session.open();
  controller.playback.setPausesOnRepeat(launch.pauseOnRepeat);
  if (typeof source === 'string' && tryStat(source)?.isFile())
    controller.lastFiles.set('screen', source);
  const { puzzles } = controller;
  puzzles.solved = new Set(solvedPuzzles(host.env));
  puzzles.onSolved = (puzzle): void => rememberSolved(host.env, puzzle);
  if (launch.puzzle !== undefined) controller.track(puzzles.open(launch.puzzle));
  else if (launch.go) controller.playback.go();
  return session;
}
