// Finds the statement of a spec at which it failed.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { folderOf, type Location, SPECS } from '../../course';
import { nodesAround } from '../../shared/syntax-tree';
import { decodeText, truncate } from '../../shared/text';

const MAX_LENGTH = 220;
const SPEC_FRAME = /^\s+at (?:async )?(?:[^(\n]* \()?(.+\.spec\.ts):(\d+):(\d+)\)?$/gm;

const trees = new Map<string, ts.SourceFile>();

/** @param errors The first whose stack passes through a spec file is used. */
export function specLineOf(errors: readonly unknown[], kataId: string): Location | undefined {
  const frames = errors.flatMap((error) => [...String(Object(error).stack).matchAll(SPEC_FRAME)]);
  // A stack is text, and a student's error can say anything: only the spec's own file is opened.
  const ownFile = frames.at(-1)?.[1];
  if (ownFile === undefined || !fs.existsSync(ownFile)) return undefined;
  const tree = treeOf(ownFile);
  const paths = frames
    .filter(([, file, line]) => file === ownFile && Number(line) <= tree.getLineStarts().length)
    .map(([, , line, column]) => tree.getLineStarts()[Number(line) - 1] + Number(column) - 1)
    .map((position) => nodesAround(tree, position));
  // A helper at the top of the file says less than the line that called it.
  const statement = (paths.find((nodes) => nodes.some(isSpec)) ?? paths[0])?.findLast(isSimple);
  if (!statement) return undefined;
  const text = statement.getText(tree);
  const isWholeSpec = ts.isExpressionStatement(statement) && isSpec(statement.expression);
  const folder = ownFile.startsWith(folderOf(SPECS, kataId) + path.sep) ? 'specs' : 'hidden';
  return {
    file: `${folder}/${kataId}/${path.basename(ownFile)}`,
    line: tree.getLineAndCharacterOfPosition(statement.getStart(tree)).line + 1,
    source: truncate(isWholeSpec ? text.split('\n')[0] : onOneLine(text), MAX_LENGTH),
  };
}

function treeOf(file: string): ts.SourceFile {
  const tree =
    trees.get(file) ??
    ts.createSourceFile(file, decodeText(fs.readFileSync(file)), ts.ScriptTarget.Latest);
  trees.set(file, tree);
  return tree;
}

function isSpec(node: ts.Node): boolean {
  const callee = ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression;
  return callee !== false && ['it', 'test', 'beforeEach'].includes(callee.text);
}

function isSimple(node: ts.Node): boolean {
  return ts.isStatement(node) && !ts.isBlock(node);
}

/** A picture of a board is left out, since the message draws it. */
function onOneLine(text: string): string {
  return text
    .replace(/`[^`]*`/g, (template) => (template.includes('\n') ? '`…`' : template))
    .replace(/,\n\s*(?=[)\]])/g, '')
    .replace(/(?<=[([])\n\s*|\n\s*(?=[.)\]])/g, '')
    .replace(/\n\s*/g, ' ');
}
