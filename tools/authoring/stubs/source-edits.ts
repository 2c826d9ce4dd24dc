import ts from 'typescript';

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function parse(text: string): ts.SourceFile {
  return ts.createSourceFile('kata.ts', text, ts.ScriptTarget.Latest, true);
}

export function replace(node: ts.Node, text: string): Edit {
  return { start: node.getStart(), end: node.end, text };
}

/** Removes a node with the comments above it and beside it. */
export function remove(node: ts.Node): Edit {
  const { text } = node.getSourceFile();
  const endOfLineComment = (position: number): number =>
    ts.getTrailingCommentRanges(text, position)?.at(-1)?.end ?? position;
  const start = node.pos === 0 ? 0 : endOfLineComment(node.pos);
  return { start, end: endOfLineComment(node.end), text: '' };
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end),
      text,
    );
}

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return (
    ts.canHaveModifiers(node) && (ts.getModifiers(node) ?? []).some((each) => each.kind === kind)
  );
}
