/** Packages that come as ES modules only. esbuild bundles them, and jest must transform them. */
const ES_MODULES = [
  '@exodus/bytes',
  'quick-lru',
  'string-width',
  'get-east-asian-width',
  'strip-ansi',
  'ansi-regex',
].join('|');

/** Looking up a global is slow in jest's sandbox, so those that hot loops use are passed in. */
const HOT_GLOBALS = [
  'Array',
  'BigInt',
  'Infinity',
  'Int32Array',
  'Map',
  'Math',
  'Number',
  'Object',
  'Set',
  'String',
  'Uint8Array',
  'Uint32Array',
];

const project = (displayName, testMatch, ignored = []) => ({
  displayName,
  testMatch,
  testPathIgnorePatterns: ignored,
  testEnvironment: 'node',
  sandboxInjectedGlobals: HOT_GLOBALS,
  transform: {
    '\\.[jt]s$': [
      'ts-jest',
      { tsconfig: { rootDir: '.', allowJs: true, module: 'commonjs', isolatedModules: true } },
    ],
  },
  // A lazy import() names a source file by the extension that it would have once compiled.
  moduleNameMapper: { '^(\\..*)\\.js$': '$1' },
  transformIgnorePatterns: [`^(?!.*/node_modules/(${ES_MODULES})/).*\\.js$`],
});

module.exports = {
  testTimeout: 60_000,
  projects: [
    project('main', ['<rootDir>/__tests__/**/*.test.ts'], ['/__tests__/peers/']),
    project('peers', ['<rootDir>/__tests__/peers/**/*.test.ts']),
  ],
};
