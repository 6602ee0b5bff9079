import { explain } from '../../analysis/explain';
import { sameSampleGrid, sampleStates } from '../../core/cells/sampling';
import { containsPoint, type Point, type Rect, rectOf, sameRect } from '../../core/geometry';
import { sampleCells } from '../../render/pixels/sampled-cells';
import type { Frame, ViewRequest } from './frame';
import { populationWithin } from './statistics/selected-population';
import type { Workspace } from './workspace';

/** Builds frames, and sends only the fields that changed. Costly fields are reused if possible. */
export class FrameMaker {
  private last: Frame | null = null;

  constructor(private readonly workspace: Workspace) {}

  get isOutdated(): boolean {
    return this.last?.revision !== this.workspace.simulation.revision;
  }

  changes(view: ViewRequest): Partial<Frame> {
    const { last } = this;
    const next = this.make(view);
    this.last = next;
    const isNew = ([key, value]: [string, unknown]): boolean =>
      value !== last?.[key as keyof Frame];
    return Object.fromEntries(Object.entries(next).filter(isNew));
  }

  private make(view: ViewRequest): Frame {
    const { simulation, history, clipboard, jump } = this.workspace;
    const { universe, provenance } = simulation;
    // The last frame's costly fields still hold if the cells have not changed since.
    const cached = this.isOutdated ? null : this.last;
    const { lens, pasteAt, explainAt } = view;
    const paste = pasteAt && clipboard.preview(pasteAt);
    const counts = universe.counts();
    const { carried, revision } = clipboard;
    const bounds = cached ? cached.bounds : universe.bounds();
    return {
      world: simulation.world,
      notes: simulation.notes,
      file: provenance.file,
      isUnsaved: provenance.isUnsaved,
      worldsSetAside: this.workspace.setAside.all.length,
      isRandom: provenance.isRandom,
      revision: simulation.revision,
      generation: simulation.generation,
      population: universe.population(),
      counts,
      bounds,
      extent: cached ? cached.extent : (universe.extent?.() ?? bounds),
      turnover: simulation.turnover?.at(simulation.generation) ?? null,
      fate: simulation.fate,
      plot: cached?.plot ?? simulation.log.plot,
      trail: cached?.trail ?? simulation.log.trail.leadingTo(simulation.generation, counts),
      ruleChanges: simulation.timeline.ruleChanges.map(({ generation }) => generation),
      jump,
      speedHint: universe.speedHint,
      canUndo: clipboard.canRetrace('undo') || !!history.next('undo'),
      canRedo: clipboard.canRetrace('redo') || !!history.next('redo'),
      hasClipboard: clipboard.copied !== null,
      isCarrying: carried !== null,
      paste: carried && { frame: carried.frame, age: carried.age, revision },
      selected: this.selectedIn(view, bounds, cached),
      view,
      ...this.cellsIn(view, cached),
      pasteDots: paste && sampleStates(paste, lens),
      explanation: explainAt && this.isInWorld(explainAt) ? explain(universe, explainAt) : null,
    };
  }

  private cellsIn(
    { lens, isShaded }: ViewRequest,
    cached: Frame | null,
  ): Pick<Frame, 'dots' | 'shades'> {
    const { universe } = this.workspace.simulation;
    if (cached && sameSampleGrid(cached.view.lens, lens) && cached.view.isShaded === isShaded)
      return { dots: cached.dots, shades: cached.shades };
    if (!isShaded) return { dots: sampleStates(universe, lens), shades: null };
    const { states, shades } = sampleCells(universe, lens);
    return { dots: states, shades };
  }

  private selectedIn(
    { selection }: ViewRequest,
    bounds: Rect | null,
    cached: Frame | null,
  ): bigint | null {
    if (!selection) return null;
    if (cached?.view.selection && sameRect(cached.view.selection, selection))
      return cached.selected;
    return populationWithin(this.workspace.simulation, selection, bounds);
  }

  /** The dashboard may not yet know that the board has shrunk. */
  private isInWorld(place: Point): boolean {
    const { board } = this.workspace.simulation.world;
    return !board || containsPoint(rectOf(board), place);
  }
}
