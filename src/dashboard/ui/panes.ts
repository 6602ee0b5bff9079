import type { Box } from '../../core/box';
import type { Size } from '../../core/geometry';
import {
  type DisplayStyle,
  displayStyleOf,
  type TerminalCapabilities,
} from '../../render/text/display-style';
import {
  cardBox,
  insideBorder,
  type Layout,
  type LayoutName,
  layoutOf,
} from '../../render/text/layout';
import type { Surface } from '../../render/text/surface';
import type { Theme } from '../../render/themes';
import type { Controller } from '../controller/controller';
import type { Graphics } from './graphics/graphics';
import { PopupStack } from './popups/stack';
import { Screen } from './terminal/screen';
import { Tour } from './tour/tour';
import type { Welcome } from './welcome';
import { BoardWidget } from './widgets/board';
import { type Card, cardHeight, drawCard } from './widgets/card';
import { Dock } from './widgets/dock';
import { explanationPanel } from './widgets/explain-panel';
import { labelsPanel } from './widgets/labels-panel';
import { MenuWidget } from './widgets/menu';
import { pastePreviewPanel } from './widgets/paste-preview-panel';
import { phasePanel } from './widgets/phase-panel';
import { PlotCanvas } from './widgets/plot-canvas';
import { puzzleCard } from './widgets/puzzle-card';
import { slidersHeight, SlidersWidget } from './widgets/sliders';
import { StatsWidget } from './widgets/stats';
import { drawStatusLine } from './widgets/status-line';

/** Creates all the widgets, and decides where each goes on the screen. */
export class Panes {
  readonly screen: Screen;
  readonly board: BoardWidget;
  readonly menu: MenuWidget;
  readonly sliders: SlidersWidget;
  readonly popups = new PopupStack();
  readonly tour: Tour;
  layoutName: LayoutName = 'full';
  menuHasFocus = false;
  /** The first screen, which stands in for the board until there is any input. */
  welcome: Welcome | null = null;
  private readonly dock: Dock;

  constructor(
    private readonly controller: Controller,
    size: Size,
    private readonly capabilities: TerminalCapabilities,
    public theme: Theme,
    readonly graphics: Graphics,
  ) {
    const screen = (this.screen = new Screen(size, capabilities));
    const menu = (this.menu = new MenuWidget(controller));
    const board = (this.board = new BoardWidget(controller, graphics));
    const sliders = (this.sliders = new SlidersWidget(controller));
    const canvas = new PlotCanvas(screen);
    const stats = new StatsWidget(controller, canvas, graphics);
    this.tour = new Tour(controller);
    this.dock = new Dock([
      labelsPanel(controller),
      explanationPanel(controller),
      pastePreviewPanel(controller),
      phasePanel(controller, canvas),
    ]);
    const add = (place: () => Box, draw: (surface: Surface, display: DisplayStyle) => void): void =>
      screen.addWidget(
        place,
        (surface) => surface.height > 0 && surface.width > 0 && draw(surface, this.display),
      );

    add(
      () => this.layout.board,
      (surface, display) =>
        (this.welcome ?? board).draw(
          surface,
          display,
          !this.menuHasFocus && !controller.modelControls.slidersHaveFocus,
        ),
    );
    add(
      () => this.layout.dock,
      (surface, display) => this.dock.draw(surface, display),
    );

    add(
      () => this.layout.menu,
      (surface, display) => menu.draw(surface, display, this.menuHasFocus),
    );
    add(
      () => this.layout.sliders,
      (surface, display) => sliders.draw(surface, display),
    );
    add(
      () => this.statsBox,
      (surface, display) => stats.draw(surface, display),
    );
    add(
      () => this.cardBox,
      (surface, display) => this.card && drawCard(surface, this.card, display),
    );
    add(
      () => ({ left: 0, top: 0, ...screen.size }),
      (surface, display) => this.drawOverlays(surface, display),
    );
  }

  get layout(): Layout {
    const { screen, controller, menuHasFocus } = this;
    const hasFocus = menuHasFocus || controller.modelControls.slidersHaveFocus;
    return layoutOf(screen.size, hasFocus, {
      name: this.layoutName,
      sliderRows: slidersHeight(controller),
      slidersHaveFocus: controller.modelControls.slidersHaveFocus,
      dock: this.dock.needs,
      hasCard: this.hasCard,
    });
  }

  get display(): DisplayStyle {
    return displayStyleOf(this.theme, this.capabilities, this.graphics.background);
  }

  dismissWelcome(): void {
    this.welcome?.dispose();
    this.welcome = null;
  }

  resize(size: Size): void {
    this.screen.resize(size);
    this.refitBoard();
  }

  /** Refits the view if the board's pane has changed, as when a panel docks. Returns whether it had. */
  refitBoard(): boolean {
    const { viewport, viewTracker } = this.controller;
    const pane = insideBorder(this.layout.board);
    if (pane.width === viewport.pane.width && pane.height === viewport.pane.height) return false;
    viewTracker.resizePane(pane);
    return true;
  }

  private get hasCard(): boolean {
    return this.tour.isOn || this.controller.frame.attempt !== null;
  }

  private get card(): Card | undefined {
    return this.tour.card ?? puzzleCard(this.controller);
  }

  private get cardBox(): Box {
    const { card, layout } = this;
    return cardBox(layout, card && cardHeight(card, cardBox(layout).width));
  }

  /** The statistics pane narrows to make room for a card. */
  private get statsBox(): Box {
    const { layout } = this;
    return this.hasCard ? { ...layout.stats, width: cardBox(layout).left } : layout.stats;
  }

  private drawOverlays(surface: Surface, display: DisplayStyle): void {
    const { top } = this.popups;
    if (!top?.replacesStatusLine) top?.draw(surface, display);
    const menuHelp = this.menuHasFocus && !top ? this.menu.chosen.help : undefined;
    drawStatusLine(surface, this.controller, display, {
      menuHelp,
      isCovered: !!top,
      isBoardAlone: this.layoutName === 'board',
    });
    if (top?.replacesStatusLine) top.draw(surface, display);
  }
}
