// Worlds that the user has left and can return to with one key, with their timelines and views.
// There are two. The "other game" is the world that `Z` left when it switched between Life and
// Livestock. The user's "own" world is kept during a detour, which is the tour or a puzzle: both
// open worlds of their own. The cells are kept in the world's thread
// (../world/requests/kept-worlds.ts).
import type { Rule } from '../../core/rule';
import type { World } from '../../core/universe';
import type { Viewpoint } from '../world/requests/autosave';
import type { Controller } from './controller';
import type { Speed } from './speed';

type Name = 'other game' | 'own';

interface KeptWorld {
  readonly rule: Rule;
  readonly viewpoint: Viewpoint;
  readonly speed: Speed;
  readonly stride: bigint;
}

export class KeptWorlds {
  private readonly kept = new Map<Name, KeptWorld>();
  private isOnDetour = false;
  /** The world in which the last detour ended. While it is in view, it is not the user's own. */
  private leftOver: World | null = null;

  constructor(private readonly controller: Controller) {}

  get isOwnWorldSetAside(): boolean {
    return this.kept.has('own');
  }

  /** The rule of the world that the last change of game left behind. */
  get otherGameRule(): Rule | undefined {
    return this.kept.get('other game')?.rule;
  }

  /** Keeps the user's world. Call it before opening the detour's first one; a second call is harmless. */
  beginDetour(): void {
    const { world, attempt } = this.controller.frame;
    const isOwn = !this.isOnDetour && !attempt && world !== this.leftOver;
    if (isOwn) this.keep('own');
    this.isOnDetour = true;
    this.kept.delete('other game');
  }

  /** Ends the detour and stays in its world. The user's own can still be brought back. */
  endDetour(): void {
    this.isOnDetour = false;
    this.leftOver = this.controller.frame.world;
  }

  async returnToOwnWorld(): Promise<void> {
    await this.bringBack('own', false);
    this.kept.clear();
    this.isOnDetour = false;
    this.leftOver = null;
  }

  keepAsOtherGame(): void {
    this.keep('other game');
  }

  swapWithOtherGame(): Promise<void> {
    return this.bringBack('other game', true);
  }

  private get current(): KeptWorld {
    const { frame, viewTracker, playback } = this.controller;
    const { speed, stride } = playback;
    return { rule: frame.world.rule, viewpoint: viewTracker.viewpoint, speed, stride };
  }

  /** Requests run in order, so the world is kept before any later request can replace it. */
  private keep(name: Name): void {
    const { controller } = this;
    this.kept.set(name, this.current);
    controller.track(controller.world.request('keepWorld', name));
  }

  private async bringBack(name: Name, swaps: boolean): Promise<void> {
    const { playback, world, cursor, viewTracker } = this.controller;
    const [left, wanted] = [this.current, this.kept.get(name)];
    if (!wanted) return;
    playback.halt();
    this.kept.delete(name);
    await world.request('bringBackWorld', { name, swaps }, { label: 'Returning' });
    if (swaps) this.kept.set(name, left);
    else {
      playback.setSpeed(wanted.speed);
      playback.setStride(wanted.stride);
    }
    cursor.dropSelection();
    viewTracker.returnTo(wanted.viewpoint);
  }
}
