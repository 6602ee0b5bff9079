// Loads a bundled program, with the bytecode that the build kept where that still fits.
const { closeSync, fstatSync, openSync, readSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '..', 'dist');
/** Few runs use these, and zlib brings in all of Node's streams, so they load at their first use. */
const SELDOM_USED = ['node:os', 'node:zlib'];

function openIfThere(path) {
  try {
    return openSync(path);
  } catch (error) {
    if (error.code === 'ENOENT') return null;
    throw error;
  }
}

/** Lends `use` the file's bytes, or null. A resizable buffer gives its memory back at once. */
function withBytesOf(path, use) {
  const file = openIfThere(path);
  if (file === null) return use(null);
  const { size } = fstatSync(file);
  const room = new ArrayBuffer(size, { maxByteLength: size });
  try {
    const bytes = Buffer.from(room);
    return use(bytes.subarray(0, readSync(file, bytes)));
  } finally {
    closeSync(file);
    room.resize(0);
  }
}

function requireForProgram(name) {
  return SELDOM_USED.includes(name)
    ? new Proxy({}, { get: (_, key) => require(name)[key] })
    : require(name);
}

function loadProgram(name) {
  const [bundlePath, cachePath] = [join(DIST, `${name}.js`), join(DIST, `${name}.cache`)];
  const source = withBytesOf(bundlePath, (bytes) => bytes?.toString('latin1'));
  if (!source) {
    console.error('lifeboard: the program is not built; run `npm run build` in its folder');
    process.exit(2);
  }

  // V8 checks only the source's length, so the cache opens with a line on what it was made from.
  const build = source.slice(0, source.indexOf('\n'));
  const line = `${build} ${process.version} ${process.platform} ${process.arch}`;
  // V8 would make a copy of bytecode that is not aligned.
  const origin = `${line.padEnd(line.length | 7)}\n`;
  const script = withBytesOf(cachePath, (cache) => {
    const fits = cache?.toString('latin1', 0, origin.length) === origin;
    const cachedData = fits ? cache.subarray(origin.length) : undefined;
    return new Script(source, { filename: bundlePath, cachedData });
  });
  const program = { exports: {} };
  script.runInThisContext()(program, requireForProgram, DIST);

  return {
    main: program.exports.main,
    isCached: script.cachedDataRejected === false,
    /** Keeps the bytecode of every function that has run so far. */
    saveCache() {
      const draft = `${cachePath}.${process.pid}`;
      writeFileSync(draft, Buffer.concat([Buffer.from(origin), script.createCachedData()]));
      renameSync(draft, cachePath);
    },
  };
}

module.exports = { loadProgram };
