import js from '@eslint/js'
import jsxA11y from 'eslint-plugin-jsx-a11y'
import reactHooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import ts from 'typescript-eslint'
import { STUDIO_CORE_FILES, STUDIO_CORE_MODULES } from './scripts/studio-core-modules.js'

const LAYERS = ['schemas', 'core', 'web', 'studio', 'lake', 'server']
const PARENT_IMPORT = {
  regex: String.raw`^\.\./(?!.*(\?url|\?raw|\.json|sanity\.config)$)`,
  message: 'Use a subpath import, such as #core/lib/time.',
}
const TEST_FILE_PATTERNS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**']

/** Enforces the import directions between layers that docs/architecture.md describes. */
function defineLayerRules(
  name,
  { allowedLayers = [], typeOnlyLayers = [], forbiddenPackages = [], allowedModules = [] },
) {
  const exceptions = allowedModules.map((modulePath) => `(?!#${modulePath}$)`).join('')
  const patterns = LAYERS.filter(
    (otherLayer) => otherLayer !== name && !allowedLayers.includes(otherLayer),
  ).map((otherLayer) => ({
    regex: `^${exceptions}#${otherLayer}/`,
    allowTypeImports: typeOnlyLayers.includes(otherLayer),
    message: `${name}/ may not import ${otherLayer}/.`,
  }))
  return {
    files: [`${name}/**`],
    ignores: TEST_FILE_PATTERNS,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [...patterns, PARENT_IMPORT, ...forbiddenPackages.map((group) => ({ group: [group] }))] },
      ],
    },
  }
}

export default ts.config(
  { ignores: ['build', 'data', 'test-results', '.cache', '.sanity'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TEST_FILE_PATTERNS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
    },
  },
  {
    // hono/client reads each endpoint's types from the router's inferred type.
    files: ['server/features/*/api.ts', 'server/host/staff-api.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { files: ['web/**/*.tsx'], ...jsxA11y.flatConfigs.recommended },
  {
    files: ['web/**/*.tsx'],
    // A scrollable region must be focusable, so that it can be scrolled with the keyboard.
    rules: { 'jsx-a11y/no-noninteractive-tabindex': ['error', { roles: ['group', 'region', 'tabpanel'] }] },
  },
  { files: ['{web,studio}/**'], ...reactHooks.configs['recommended-latest'] },
  defineLayerRules('schemas', {}),
  defineLayerRules('lake', {}),
  defineLayerRules('core', {
    allowedLayers: ['schemas'],
    forbiddenPackages: ['react', 'react-dom', '@remix-run/*', 'hono'],
  }),
  defineLayerRules('web', { allowedLayers: ['core', 'schemas'], forbiddenPackages: ['sanity'] }),
  defineLayerRules('studio', {
    allowedLayers: ['schemas'],
    typeOnlyLayers: ['core', 'server'],
    allowedModules: STUDIO_CORE_MODULES,
  }),
  {
    files: STUDIO_CORE_FILES,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!#schemas/)',
              allowTypeImports: true,
              message: 'The Studio bundles this module, so its runtime imports are limited to schemas/.',
            },
          ],
        },
      ],
    },
  },
  defineLayerRules('server', { allowedLayers: ['core', 'lake', 'schemas'] }),
)
