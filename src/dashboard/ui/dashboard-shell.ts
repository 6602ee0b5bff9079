import { copyModel } from '../../platform/model-copies';
import { changeSettings } from '../../platform/settings';
import type { DisplayStyle } from '../../render/text/display-style';
import type { Span } from '../../render/text/surface';
import { themeNamed } from '../../render/themes';
import type { Shell } from '../commands/shell';
import type { Controller } from '../controller/controller';
import { Abandoned } from '../controller/world-client';
import type { PatternSource } from '../world/sources';
import type { Panes } from './panes';
import { ListPopup } from './popups/list';
import { NotesPopup } from './popups/notes';
import { Palette } from './popups/palette';
import { PatternPreview } from './popups/pattern-preview';
import { PlacementsPopup } from './popups/placements';
import { Confirmation, Prompt } from './popups/prompt';
import { SearchPopup } from './popups/search';
import { CopyPopup, helpPopup, reportPopup, rulesPopup } from './popups/text';
import type { Host } from './terminal/host';
import { stateSpans } from './widgets/status-line';

/**
 * Implements the `Shell` through which commands reach the screen, using pop-ups and the host's
 * terminal.
 */
export function dashboardShell(
  controller: Controller,
  panes: Panes,
  host: Host,
  quit: () => void,
): Shell {
  const { popups } = panes;
  const histories = new Map<string, string[]>();
  const state = (display: DisplayStyle): Span[] => stateSpans(controller, display);
  const startPreview = (source: PatternSource): PatternPreview =>
    new PatternPreview(source, controller);

  /** Waits for the user's answer, and has the screen updated once the command has acted on it. */
  function waitFor<Answer>(ask: (onAnswer: (answer: Answer) => void) => void): Promise<Answer> {
    return new Promise((resolve) =>
      ask((answer) => {
        resolve(answer);
        controller.scheduleUpdate();
      }),
    );
  }

  return {
    async ask(question): Promise<string> {
      const { historyKey } = question;
      const history = histories.get(historyKey) ?? [];
      histories.set(historyKey, history);
      const Kind = question.suggestions ? Palette : Prompt;
      const answer = await waitFor<string>((onClose) =>
        popups.open(new Kind(question, history, state, onClose)),
      );
      if (!answer) throw new Abandoned();
      return answer;
    },
    confirm: (question) =>
      waitFor((onClose) => popups.open(new Confirmation(question, state, onClose))),
    showList: (listing) =>
      popups.open(new ListPopup(listing, startPreview, (action) => controller.attempt(action))),
    showReport: (title, lines) => popups.open(reportPopup(title, lines)),
    showSearch: (search, actions) => popups.open(new SearchPopup(search, actions, startPreview)),
    showPlacements: (search) => popups.open(new PlacementsPopup(search, controller)),
    showHelp: (topic) => popups.open(helpPopup(topic)),
    showNotes: () => popups.open(new NotesPopup(controller)),
    showCopy: (text) => popups.open(new CopyPopup(text)),
    showRules: () => popups.open(rulesPopup(controller.frame.world.rule)),
    advanceTour(): void {
      panes.menuHasFocus = false;
      panes.tour.proceed();
    },
    toggleFocus: () => void (panes.menuHasFocus = !panes.menuHasFocus),
    focusBoard(): void {
      panes.menuHasFocus = false;
      controller.modelControls.leaveSliders();
    },
    setLayout(wanted): void {
      panes.layoutName = wanted ?? (panes.layoutName === 'full' ? 'board' : 'full');
      if (panes.layoutName === 'board') {
        panes.menuHasFocus = false;
        controller.modelControls.leaveSliders();
      }
      changeSettings(host.env, { layout: panes.layoutName });
    },
    setTheme(name): void {
      panes.theme = themeNamed(name);
      const isShown = panes.display.theme.name === panes.theme.name;
      controller.showMessage(
        `Theme: ${panes.theme.name}${isShown ? '' : ' (too few colours here to show it)'}`,
      );
      changeSettings(host.env, { theme: panes.theme.name });
    },
    theme: () => panes.theme,
    setGraphics(wanted): void {
      const { graphics } = panes;
      const choice = wanted ?? (graphics.protocol ? 'off' : 'auto');
      graphics.choose(choice);
      controller.showMessage(`Graphics: ${graphics.description}`);
      changeSettings(host.env, { graphics: choice });
    },
    copyToClipboard: (text) => host.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`),
    copyModel: (name, text) => copyModel(host.env, name, text),
    editFile: (path) => waitFor((onExit) => host.editFile(path, onExit)),
    redraw: () => panes.resize(host.size),
    suspend(): void {
      if (host.system.hasJobControl) host.suspend();
      else
        controller.showMessage(
          'Windows cannot suspend a program; q quits, and --resume comes back',
        );
    },
    quit,
  };
}
