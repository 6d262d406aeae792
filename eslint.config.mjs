import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.test.tsx', 'lib/testing/**', 'e2e/**'];

export default defineConfig(
  globalIgnores(['.next', '.dist', '.data*', '.test-results', 'next-env.d.ts']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  // `tsc` knows the globals of the few JavaScript files.
  { files: ['**/*.mjs', '**/*.cjs'], rules: { 'no-undef': 'off' } },
  {
    files: ['public/offline.js'],
    languageOptions: {
      globals: {
        window: false,
        document: false,
        location: false,
        fetch: false,
        AbortSignal: false,
        setInterval: false,
        clearInterval: false,
      },
    },
  },
  {
    files: ['public/service-worker.js'],
    languageOptions: {
      globals: {
        self: false,
        caches: false,
        fetch: false,
        location: false,
        Request: false,
        Response: false,
      },
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: tests,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      'no-restricted-syntax': [
        'error',
        ...[
          "CallExpression[callee.property.name='distinct'] Property[key.name='session']",
          "CallExpression[callee.property.name='session'][callee.object.callee.property.name='distinct']",
        ].map((selector) => ({
          selector,
          message:
            'A sharded collection refuses `distinct` in a transaction. Use `find` or `$group`.',
        })),
      ],
    },
  },
  {
    files: ['app/**', 'lib/**/*.tsx', 'lib/**/ui/**'],
    ignores: ['**/*.css', '**/*.json'],
    extends: [reactHooks.configs.flat.recommended, next.configs.recommended],
    // Photos are resized on upload and the drawings are SVG, so `next/image` has nothing to add.
    rules: { '@next/next/no-img-element': 'off' },
  },
);
