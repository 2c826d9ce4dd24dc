import fs from 'node:fs';
import path from 'node:path';
import { GIVEN, ROOT, SPECS } from '../course';
import { timeNode } from './processes';
import type { Work } from './work';

/** The baseline: Jest with the plain ts-jest preset, aimed at the same specs and the same work. */
export class StockJest {
  private readonly configFile: string;

  constructor(scratch: string, { dir, kata }: Work) {
    const tsconfig = path.join(scratch, 'tsconfig.json');
    const compilerOptions = {
      target: 'es2023',
      lib: ['es2023'],
      module: 'commonjs',
      moduleResolution: 'bundler',
      rootDir: '/',
      types: ['node', 'jest'],
      typeRoots: [path.join(ROOT, 'node_modules', '@types')],
      strict: true,
      skipLibCheck: true,
      paths: { '@kata/*': [`${dir}/*`], '@specs/*': [`${SPECS}/*`], '@boardwork/given': [GIVEN] },
    };
    const files = ['boardwork.d.ts', 'setup.ts'].map((file) => path.join(SPECS, 'support', file));
    const config = {
      rootDir: ROOT,
      roots: [path.join(SPECS, kata.id)],
      // Grading leaves the design track out too.
      testPathIgnorePatterns: ['<rootDir>/specs/[^/]+/design/'],
      transform: { '\\.ts$': ['ts-jest', { tsconfig }] },
      moduleNameMapper: {
        '^@specs/(.*)$': `${SPECS}/$1`,
        '^@boardwork/given$': GIVEN,
      },
      setupFilesAfterEnv: [
        path.join(__dirname, 'stock-setup.js'),
        path.join(SPECS, 'support', 'setup.ts'),
      ],
      testEnvironment: path.join(__dirname, 'stock-environment.js'),
      testEnvironmentOptions: { kataFolder: path.join(dir, kata.id) },
      cacheDirectory: path.join(scratch, 'jest-cache'),
    };
    this.configFile = path.join(scratch, 'jest.config.json');
    fs.writeFileSync(tsconfig, JSON.stringify({ compilerOptions, files }));
    fs.writeFileSync(this.configFile, JSON.stringify(config));
  }

  /** Runs the whole kata, and gives the milliseconds that it took. */
  async run(): Promise<number> {
    return (await timeNode([require.resolve('jest/bin/jest'), '--config', this.configFile])).ms;
  }
}
