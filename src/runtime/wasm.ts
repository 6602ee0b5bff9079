// Loads the WebAssembly kernels, which are the engines' inner loops, and allocates their memory.
import { readFileSync } from 'node:fs';
import { isSharedArrayBuffer } from 'node:util/types';
import QuickLRU from 'quick-lru';
import { InputError, LimitError } from '../core/errors';
import { clamp } from '../core/numbers';
import { ADDRESS_LIMIT, freeAddressSpace, SMALL_MEMORIES_FLAG } from './address-space';
import { shippedPath } from './package-root';

// Node has WebAssembly, but its types come only with those of the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: object };
  Memory: new (size: { initial: number; maximum: number; shared?: boolean }) => Kernel['memory'];
};

export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
}

interface Imports {
  readonly env: Pick<Kernel, 'memory'>;
  readonly [module: string]: object;
}

const PAGE = 65536;
/** Enough for any kernel's static data. */
const FIRST_PAGES = 2;
/** The 4 GB that a 32-bit address can reach. */
export const MAX_PAGES = 65536;

/**
 * Each two-state rule compiles to a module of its own, so a program that explores rules would fill
 * an unbounded cache. This size holds every kernel and the few rules that are in use at one time.
 */
const modules = new QuickLRU<string, object>({ maxSize: 64 });

function requireWebAssembly(): void {
  if (typeof WebAssembly === 'undefined')
    throw new InputError(
      'Node has WebAssembly turned off; run it without --jitless (see NODE_OPTIONS)',
    );
}

/** Runs an action that takes memory. If the system refuses, the error says what to do. */
function withMemoryErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    if ((error as Error).name !== 'RangeError') throw error;
    if (ADDRESS_LIMIT === Infinity) throw new LimitError('the system has no more memory to give');
    const flag = process.execArgv.includes(SMALL_MEMORIES_FLAG)
      ? ''
      : `, or use Node 20.15 or later with ${SMALL_MEMORIES_FLAG}`;
    throw new LimitError(`there is too little address space; raise ulimit -v${flag}`);
  }
}

/** Compiles the module that `bytes` returns, unless one of this name is in the cache. */
export function compileCached(name: string, bytes: () => Uint8Array): object {
  requireWebAssembly();
  const module = modules.get(name) ?? new WebAssembly.Module(bytes());
  modules.set(name, module);
  return module;
}

export function instantiate<Exports>(module: object, imports: object): Exports {
  return new WebAssembly.Instance(module, imports).exports as Exports;
}

function memoryOfPages(initial: number, maximum: number): Kernel['memory'] {
  requireWebAssembly();
  return withMemoryErrors(() => new WebAssembly.Memory({ initial, maximum }));
}

export function newMemory(bytes = 0): Kernel['memory'] {
  const initial = Math.max(FIRST_PAGES, Math.ceil(bytes / PAGE));
  // A memory claims address space for its largest size, so it must leave some for others and for Node.
  const share = Math.floor(freeAddressSpace() / 3 / PAGE);
  return memoryOfPages(initial, clamp(share, initial, MAX_PAGES));
}

/** A memory that several threads can use at once, or undefined if the system cannot provide one. */
export function newSharedMemory(): Kernel['memory'] | undefined {
  if (typeof SharedArrayBuffer === 'undefined') return undefined;
  try {
    return new WebAssembly.Memory({ initial: 2 * FIRST_PAGES, maximum: MAX_PAGES, shared: true });
  } catch {
    return undefined;
  }
}

export const isShared = (memory: Kernel['memory']): boolean => isSharedArrayBuffer(memory.buffer);

/** Throws an error that says what to do, if no kernel can run in this process. */
export function checkKernelsCanRun(): void {
  memoryOfPages(1, 1);
}

/** A fresh instance of the kernel that scripts/build.mjs builds under this name. */
export function loadKernel<K extends Kernel>(name: string, imports: Imports): K {
  const file = isShared(imports.env.memory) ? `${name}.shared.wasm` : `${name}.wasm`;
  const module = compileCached(file, () => readFileSync(shippedPath('dist', file)));
  return instantiate<K>(module, { thread: { threadNumber: 0 }, ...imports });
}

/** Makes the kernel's memory at least this large. Growing detaches every view of it. */
export function reserve({ memory }: Kernel, bytes: number): void {
  const missing = bytes - memory.buffer.byteLength;
  if (missing > 0) withMemoryErrors(() => memory.grow(Math.ceil(missing / PAGE)));
}
