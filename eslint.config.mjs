import { defineConfig, globalIgnores } from 'eslint/config';
import jest from 'eslint-plugin-jest';
import typescript from 'typescript-eslint';
import kataStyle from './eslint.style.mjs';

const UNSAFE = ['cpSync', 'rmSync'];
const message = 'It fails on Windows in a path with an accent. Use tools/shared/files.ts.';

export default defineConfig(
  globalIgnores(['dist', '.boardwork', 'api-docs', 'coverage', 'reports', 'site']),
  { files: ['{exercises,solutions,given}/**/*.ts'], extends: [kataStyle] },
  {
    ignores: ['exercises/**'],
    extends: [typescript.configs.strict],
    rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': 'error' },
  },
  {
    files: ['{solutions,specs,games,tools}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/testing/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{bin,games,given,specs,tools}/**/*.{js,ts}'],
    ignores: ['**/*.test.ts', '**/testing/**'],
    rules: {
      'no-restricted-properties': ['error', ...UNSAFE.map((property) => ({ property, message }))],
      'no-restricted-imports': [
        'error',
        ...['fs', 'node:fs'].map((name) => ({ name, importNames: UNSAFE, message })),
      ],
    },
  },
  { files: ['bin/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['**/*.{spec,test}.ts'],
    ignores: ['exercises/**'],
    extends: [jest.configs['flat/recommended']],
    rules: {
      'jest/expect-expect': ['error', { assertFunctionNames: ['expect', 'expect*', '*.shows'] }],
    },
  },
  {
    files: ['specs/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression[arguments.length=0][callee.property.name="toThrow"]:not([callee.object.property.name="not"])',
          message: 'Name the class of error: any crash satisfies a bare toThrow.',
        },
        {
          selector: 'MemberExpression[object.name=/^(it|test|describe)$/][property.name="each"]',
          message: 'One rule is one spec. Loop over the cases inside it.',
        },
      ],
    },
  },
);
