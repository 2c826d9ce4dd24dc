// Compiles a board for the browser, in a child, so that the server need not load the compiler.
import ts from 'typescript';
import type { Action } from '../stage/scene';

const compilerOptions: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  jsx: ts.JsxEmit.ReactJSX,
  jsxImportSource: 'preact',
};

export const compile: Action<string, string> = (source) =>
  ts.transpileModule(source, { compilerOptions, fileName: 'board.tsx' }).outputText;
