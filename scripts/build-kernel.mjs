// Compiles an AssemblyScript kernel to WebAssembly.
import asc from 'assemblyscript/asc';

const FLAGS = [
  ['-O3', '--noAssert'],
  ['--importMemory', '--zeroFilledMemory'],
  ['--enable', 'simd'],
  ['--runtime', 'stub'],
  ['--use', 'abort='],
  ['--disableWarning', '112,201'],
].flat();

const SHARED_FLAGS = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', '65536'];

// Seldom called, or from many places. Inlined, they would only cost V8 time and memory to compile.
// A function that calls itself more than once must be here too, or the inlining never ends.
const KEPT_WHOLE = [
  'tiles/create',
  'model/applyTest',
  'model/drawChances',
  'model/fire',
  'step/requestNeighbour',
  'step/processReport',
  'step/endGeneration',
  'cells/stepOtherRule',
  'population/recountTiles',
  'population/countAll',
  'paint/paintTile',
  'nodes/branch',
  'nodes/leaf',
  'requests/resolveBranches',
  'requests/resolveLeaves',
  'queries/lookUpQueries',
  'mosaic/beginPass',
  'staging/intern',
  'staging/addToLeaf',
  'step/returnResults',
  'step/evolve',
  'base-case/stepOtherRule',
  'base-case/requestForecasts',
  'cache/computeCore',
  'cache/computeAndCache',
  'forecast/splitForecasts',
  'forecast/addForecasts',
];

// Kernels are written as small named functions, and Node 20 does not inline WebAssembly calls.
// AssemblyScript's own remedy, @inline, is not valid TypeScript, so ESLint and Prettier reject it.
class InlineSmallFunctions {
  afterCompile(module) {
    for (const name of KEPT_WHOLE) {
      this.binaryen.setPassArgument('no-inline', `*/${name}`);
      module.runPasses(['no-inline']);
    }
    this.binaryen.setAlwaysInlineMaxSize(300);
    this.binaryen.setAllowInliningFunctionsWithLoops(true);
    module.runPasses(['inlining-optimizing', 'inlining-optimizing']);
  }
}

export async function buildKernel(entry, output) {
  const flags = output.endsWith('.shared.wasm') ? [...FLAGS, ...SHARED_FLAGS] : FLAGS;
  const { error, stderr } = await asc.main([entry, '-o', output, ...flags], {
    transforms: [InlineSmallFunctions],
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
}
