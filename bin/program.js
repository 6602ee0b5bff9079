// Loads the bundled program, with the bytecode that the build kept where that still fits.
const { readFileSync, renameSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');

const BUNDLE = join(__dirname, '..', 'dist', 'cli.js');
const CACHE = join(__dirname, '..', 'dist', 'cli.cache');

function contentsOf(path) {
  try {
    return readFileSync(path);
  } catch (error) {
    if (error.code === 'ENOENT') return null;
    throw error;
  }
}

/** zlib brings in all of Node's streams, and few runs use it, so it loads at its first use. */
function requireForProgram(name) {
  return name === 'node:zlib'
    ? new Proxy({}, { get: (_, key) => require(name)[key] })
    : require(name);
}

function loadProgram() {
  const source = contentsOf(BUNDLE);
  if (!source) {
    console.error('lifeboard: the program is not built; run `npm run build` in its folder');
    process.exit(2);
  }

  // V8 checks only the source's length, so the cache opens with a line on what it was made from.
  const build = source.subarray(0, source.indexOf('\n'));
  const origin = Buffer.from(`${build} ${process.version} ${process.platform} ${process.arch}\n`);
  const cache = contentsOf(CACHE);
  const fits = cache?.subarray(0, origin.length).equals(origin);
  const script = new Script(`(function (module, require, __dirname) {${source}\n})`, {
    filename: BUNDLE,
    cachedData: fits ? cache.subarray(origin.length) : undefined,
  });
  const program = { exports: {} };
  script.runInThisContext()(program, requireForProgram, dirname(BUNDLE));

  return {
    main: program.exports.main,
    isCached: script.cachedDataRejected === false,
    /** Keeps the bytecode of every function that has run so far. */
    saveCache() {
      const draft = `${CACHE}.${process.pid}`;
      writeFileSync(draft, Buffer.concat([origin, script.createCachedData()]));
      renameSync(draft, CACHE);
    },
  };
}

module.exports = { loadProgram };
