import { readFileSync } from 'node:fs';
import { shippedPath } from '../core/package-root';

// Node has WebAssembly, but its types come only with those of the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: object };
};

export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
}

const PAGE = 65536;
const compiled = new Map<string, object>();

/** A fresh instance, with its own memory, of the kernel built from `engines/NAME/kernel`. */
export function loadKernel<K extends Kernel>(name: string, host: object = {}): K {
  const module =
    compiled.get(name) ?? new WebAssembly.Module(readFileSync(shippedPath('dist', `${name}.wasm`)));
  compiled.set(name, module);
  return new WebAssembly.Instance(module, { host }).exports as K;
}

/** Makes the kernel's memory at least this large. Growing detaches every view of it. */
export function reserve({ memory }: Kernel, bytes: number): void {
  const missing = bytes - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE));
}
