import { visibleArea } from '../../core/board';
import { centreOf, difference, ORIGIN } from '../../core/geometry';
import type { Board } from '../../core/board';
import type { Size } from '../../core/geometry';
import { hasSpecies } from '../../core/rule';
import { paneCells, SQUARES } from '../../render/text/zoom';
import type { ArgumentOf, RequestName, ResultOf } from '../world/requests/table';
import type { PatternSource } from '../world/sources';
import type { Controller } from './controller';

function shrunkToFit(board: Board, limit: Size): Size {
  const width = Math.min(board.width, limit.width);
  const height = Math.min(board.height, limit.height);
  const side = Math.min(width, height);
  return board.edges.kind === 'sphere' ? { width: side, height: side } : { width, height };
}

/**
 * Replaces the whole world, or changes its rule, size or edges. Each of these pauses a run first.
 */
export class WorldSetup {
  constructor(private readonly controller: Controller) {}

  /** Opens a pattern as the new world, and brings it into view. Messages call it `name`. */
  async load(source: PatternSource, name: string): Promise<void> {
    const pane = this.controller.paneCells;
    const warnings = await this.replace('load', { source, name, pane }, `Loading ${name}`);
    this.controller.viewTracker.showNewWorld();
    this.controller.showResult(`Loaded ${name}`, warnings);
  }

  /** Lists the copies of worlds that all dashboards have saved for `--resume`, newest first. */
  listCopies(): Promise<ResultOf<'listCopies'>> {
    const { world, viewTracker } = this.controller;
    return world.request('listCopies', viewTracker.viewpoint, { label: 'Listing the copies' });
  }

  /** Opens a resume copy as the new world, with its cursor and view. */
  async openCopy(path: string): Promise<void> {
    const { savedView, bookmarks = [] } = await this.replace('openCopy', path, 'Opening');
    const { controller } = this;
    controller.bookmarks.adopt(bookmarks);
    controller.viewTracker.showNewWorld();
    if (savedView) controller.viewTracker.returnTo(savedView);
  }

  /** Removes every cell, and goes back to generation 0. */
  async clear(): Promise<void> {
    await this.replace('killAll', undefined, 'Clearing');
  }

  async openTourBoard(size: Size): Promise<void> {
    await this.replace('openTourBoard', size, 'Clearing');
    this.controller.viewTracker.showNewWorld();
  }

  /** `text` is a rule's name, its notation or the path of its file. */
  changeRule(text: string, label = 'Changing the rule'): Promise<ResultOf<'changeRule'>> {
    return this.replace('changeRule', { text, pane: this.controller.paneCells }, label);
  }

  /**
   * Changes to a rule with species, at a zoom that shows their letters. A board that was in full
   * view shrinks so that it still is. A larger one was chosen by the user, and keeps its size.
   */
  async changeRuleWithLetters(text: string, label: string): Promise<ResultOf<'changeRule'>> {
    const { viewport, viewTracker, frame, paneCells: smallCells } = this.controller;
    const { board, rule } = frame.world;
    const pane = paneCells(viewport.pane, SQUARES);
    const isSmall = board && board.width <= smallCells.width && board.height <= smallCells.height;
    const size = isSmall && !hasSpecies(rule) ? shrunkToFit(board, pane) : undefined;
    const result = await this.replace('changeRule', { text, pane, size }, label);
    if (result.isNewWorld) viewTracker.showNewWorld();
    viewport.zoom = Math.min(viewport.zoom, SQUARES);
    return result;
  }

  changeSize(size: Size): Promise<ResultOf<'changeSize'>> {
    return this.replace('changeSize', size, 'Changing the size');
  }

  changeEdges(edges: ArgumentOf<'changeEdges'>['edges']): Promise<ResultOf<'changeEdges'>> {
    const pane = this.controller.paneCells;
    return this.replace('changeEdges', { edges, pane }, 'Changing the edges');
  }

  /** Removes the edges. The cells get new coordinates, so the cursor moves along with them. */
  async moveToPlane(): Promise<void> {
    const { cursor, frame } = this.controller;
    const visible = visibleArea(frame.world.board, frame.bounds);
    const place = visible ? difference(cursor.at, centreOf(visible)) : ORIGIN;
    await this.changeEdges(null);
    cursor.centreOn(place);
  }

  private replace<Name extends RequestName>(
    name: Name,
    argument: ArgumentOf<Name>,
    label: string,
  ): Promise<ResultOf<Name>> {
    this.controller.playback.halt();
    return this.controller.world.request(name, argument, { label });
  }
}
