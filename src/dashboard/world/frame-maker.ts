// A frame is the summary of the world from which the dashboard draws its screen. Its fields are
// described in frame.ts.
import { explain } from '../../analysis/explain';
import { sameSampleGrid, sampleStates } from '../../core/cells/sampling';
import { containsPoint, type Point, type Rect, rectOf, sameRect } from '../../core/geometry';
import { sampleGround } from '../../render/ground';
import { sampleCells } from '../../render/pixels/sampled-cells';
import { describeAttempt } from './attempt';
import type { Frame, ViewRequest } from './frame';
import { LabelMaker } from './label-maker';
import { populationWithin } from './statistics/selected-population';
import type { Workspace } from './workspace';

/** Builds frames, and sends only the fields that changed. Costly fields are reused if possible. */
export class FrameMaker {
  private last: Frame | null = null;
  private readonly labelMaker = new LabelMaker();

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
    const { simulation, undoStack, clipboard, jump } = this.workspace;
    const { universe, provenance } = simulation;
    // The last frame's costly fields still hold if the cells have not changed since.
    const cached = this.isOutdated ? null : this.last;
    const { grid, pasteAt, explainAt } = view;
    const pasteCells = pasteAt && clipboard.preview(pasteAt);
    const counts = universe.counts();
    const { carried } = clipboard;
    const bounds = cached ? cached.bounds : universe.bounds();
    const cells = this.cellsIn(view, cached);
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
      birthsAndDeaths: simulation.birthsAndDeaths?.at(simulation.generation) ?? null,
      repeatStatus: simulation.repeatStatus,
      plot: cached?.plot ?? simulation.log.plot,
      trail: cached?.trail ?? simulation.log.trail.leadingTo(simulation.generation, counts),
      ruleChanges: simulation.timeline.ruleChanges.map(({ generation }) => generation),
      jump,
      attempt: cached ? cached.attempt : describeAttempt(simulation),
      speedHint: universe.speedHint,
      canUndo: clipboard.hasStep('undo') || !!undoStack.next('undo'),
      canRedo: clipboard.hasStep('redo') || !!undoStack.next('redo'),
      hasClipboard: clipboard.copied !== null,
      isPasting: carried !== null,
      paste: carried && { frame: carried.frame, age: carried.age, revision: clipboard.revision },
      selectedPopulation: this.selectedIn(view, bounds, cached),
      view,
      ...cells,
      ...this.labelMaker.make(universe, view, cells.dots, cached),
      pasteDots: pasteCells && sampleStates(pasteCells, grid),
      explanation: explainAt && this.isInWorld(explainAt) ? explain(universe, explainAt) : null,
    };
  }

  private cellsIn(
    { grid, isShaded }: ViewRequest,
    cached: Frame | null,
  ): Pick<Frame, 'dots' | 'shades' | 'groundDots'> {
    const { universe } = this.workspace.simulation;
    if (cached && sameSampleGrid(cached.view.grid, grid) && cached.view.isShaded === isShaded)
      return { dots: cached.dots, shades: cached.shades, groundDots: cached.groundDots };
    const { states, shades } = isShaded
      ? sampleCells(universe, grid)
      : { states: sampleStates(universe, grid), shades: null };
    return {
      dots: states,
      shades,
      groundDots: sampleGround(universe, universe.world, grid, states),
    };
  }

  private selectedIn(
    { selection }: ViewRequest,
    bounds: Rect | null,
    cached: Frame | null,
  ): bigint | null {
    if (!selection) return null;
    if (cached?.view.selection && sameRect(cached.view.selection, selection))
      return cached.selectedPopulation;
    return populationWithin(this.workspace.simulation, selection, bounds);
  }

  /** The dashboard may not yet know that the board has shrunk. */
  private isInWorld(place: Point): boolean {
    const { board } = this.workspace.simulation.world;
    return !board || containsPoint(rectOf(board), place);
  }
}
