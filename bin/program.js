// Loads a bundled program, with the bytecode that the build kept where that still fits.
const { readFileSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '..', 'dist');
/** Few runs use these, and zlib brings in all of Node's streams, so they load at their first use. */
const SELDOM_USED = ['node:os', 'node:zlib'];

function contentsOf(path, encoding) {
  try {
    return readFileSync(path, encoding);
  } catch (error) {
    if (error.code === 'ENOENT') return null;
    throw error;
  }
}

function requireForProgram(name) {
  return SELDOM_USED.includes(name)
    ? new Proxy({}, { get: (_, key) => require(name)[key] })
    : require(name);
}

function loadProgram(name) {
  const [bundlePath, cachePath] = [join(DIST, `${name}.js`), join(DIST, `${name}.cache`)];
  const source = contentsOf(bundlePath, 'utf8');
  if (!source) {
    console.error('lifeboard: the program is not built; run `npm run build` in its folder');
    process.exit(2);
  }

  // V8 checks only the source's length, so the cache opens with a line on what it was made from.
  const build = source.slice(0, source.indexOf('\n'));
  const origin = Buffer.from(`${build} ${process.version} ${process.platform} ${process.arch}\n`);
  const cache = contentsOf(cachePath);
  const fits = cache?.subarray(0, origin.length).equals(origin);
  const script = new Script(source, {
    filename: bundlePath,
    cachedData: fits ? cache.subarray(origin.length) : undefined,
  });
  const program = { exports: {} };
  script.runInThisContext()(program, requireForProgram, DIST);

  return {
    main: program.exports.main,
    isCached: script.cachedDataRejected === false,
    /** Keeps the bytecode of every function that has run so far. */
    saveCache() {
      const draft = `${cachePath}.${process.pid}`;
      writeFileSync(draft, Buffer.concat([origin, script.createCachedData()]));
      renameSync(draft, cachePath);
    },
  };
}

module.exports = { loadProgram };
