import fs from 'node:fs';
import path from 'node:path';
import type { EnvironmentContext, JestEnvironmentConfig } from '@jest/environment';
import { TestEnvironment } from 'jest-environment-node';
import ts from 'typescript';
import { listFiles } from '../shared/files';

/**
 * Jest's own environment, plus the source that design specs read. The compiler comes from outside
 * the sandbox, because loading it for each spec file would make the baseline unfairly slow.
 */
export default class StockEnvironment extends TestEnvironment {
  constructor(config: JestEnvironmentConfig, context: EnvironmentContext) {
    super(config, context);
    const folder = String(config.projectConfig.testEnvironmentOptions.kataFolder);
    const parse = (file: string): ts.SourceFile => {
      const text = fs.readFileSync(path.join(folder, file), 'utf8');
      return ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
    };
    let trees: ts.SourceFile[] | undefined;
    this.global.boardwork = {
      aliases: [],
      typescript: ts,
      sourceFiles: () => (trees ??= listFiles(folder).map(parse)),
    };
  }
}
