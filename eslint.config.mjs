import { dirname, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import tseslint from 'typescript-eslint';

// Each list puts some folders of src/ in layers. A folder may import itself and the layers before it.
const LAYERINGS = [
  [
    ['core'],
    ['runtime'],
    ['rules'],
    ['engines', 'formats', 'render'],
    ['analysis', 'platform'],
    ['grading'],
    ['operations'],
    ['api', 'dashboard'],
    ['cli'],
  ],
  [['dashboard/world'], ['dashboard/controller'], ['dashboard/commands'], ['dashboard/ui']],
  [
    ['engines/parts'],
    ['engines/board', 'engines/chunks', 'engines/plane', 'engines/soups'],
    ['engines/history', 'engines/larger', 'engines/tube'],
  ],
  [['engines/plane/hashlife', 'engines/plane/tiles'], ['engines/plane/state-hashlife']],
];

// These packages are imported by one folder alone.
const SOLE_IMPORTERS = {
  blessed: 'dashboard/ui',
  'blessed-contrib': 'dashboard/ui',
  yargs: 'cli',
  'string-width': 'render',
};

const SOURCE = resolve(import.meta.dirname, 'src');
const pathInSource = (path) => relative(SOURCE, path).replaceAll(sep, '/');
const isWithin = (path, folder) => path.startsWith(`${folder}/`);

function breaksLayering(layers, importer, imported) {
  const [from, to] = [importer, imported].map((path) =>
    layers.flat().find((folder) => isWithin(path, folder)),
  );
  const rank = (folder) => layers.findIndex((layer) => layer.includes(folder));
  return from && to && from !== to && rank(to) >= rank(from);
}

/** Why the file may not import this, if it may not. */
function importProblem(file, specifier) {
  const importer = pathInSource(file);
  if (specifier.startsWith('.')) {
    const imported = pathInSource(resolve(dirname(file), specifier));
    const isBackward = LAYERINGS.some((layers) => breaksLayering(layers, importer, imported));
    return isBackward && 'Imports go one way; see docs/architecture.md.';
  }
  if (specifier.startsWith('node:')) return isWithin(importer, 'core') && 'The core is pure.';
  const owner = SOLE_IMPORTERS[specifier.split('/')[0]];
  return owner && !isWithin(importer, owner) && `Only ${owner}/ uses this package.`;
}

const layersRule = {
  create: (context) => ({
    ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration) > Literal.source'(node) {
      const message = importProblem(context.filename, node.value);
      if (message) context.report({ node, message });
    },
  }),
};

const layering = {
  files: ['src/**'],
  plugins: { lifeboard: { rules: { layers: layersRule } } },
  rules: { 'lifeboard/layers': 'error' },
};

const familiesKeepTheirOwn = {
  files: ['src/**'],
  ignores: ['src/rules/**', 'src/engines/**'],
  rules: {
    'no-restricted-syntax': [
      'error',
      { selector: 'MemberExpression[property.name="family"]', message: 'Ask the family instead.' },
    ],
  },
};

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
  familiesKeepTheirOwn,
);
