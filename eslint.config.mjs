import js from '@eslint/js';
import tseslint from 'typescript-eslint';

// A layer may import its own folder and the layers before it.
const LAYERS = [
  ['core'],
  ['engines', 'formats', 'render'],
  ['analysis', 'platform'],
  ['controller'],
  ['commands'],
  ['tui'],
  ['cli'],
];
const SOLE_IMPORTERS = { blessed: 'tui', 'blessed-contrib': 'tui', yargs: 'cli' };

const layering = LAYERS.flatMap((layer, rank) =>
  layer.map((folder) => {
    const folders = LAYERS.slice(rank)
      .flat()
      .filter((other) => other !== folder);
    const packages = Object.keys(SOLE_IMPORTERS).filter((name) => SOLE_IMPORTERS[name] !== folder);
    const patterns = [
      { regex: `^(\\.\\./)+(${folders.join('|')})/`, message: 'Imports go one way.' },
      { regex: `^(${packages.join('|')})(/|$)`, message: 'One layer alone uses this package.' },
    ];
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    };
  }),
);

export default tseslint.config(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['src/**'], rules: { '@typescript-eslint/explicit-function-return-type': 'error' } },
  // In AssemblyScript these literals are 64-bit integers, and lose nothing.
  { files: ['src/**/kernel/**'], rules: { 'no-loss-of-precision': 'off' } },
  {
    files: ['**/*.js', '**/*.mjs'],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-require-imports': 'off' },
  },
  layering,
);
