// Rewrites one piece of a script, line for line, so that it reports each statement to a `Reporter`.
import ts from 'typescript';

/** The name by which a piece reaches its reporter. */
export const REPORTER = '__piece';

export interface Reporter {
  /** The piece's own variables, as accessors. */
  share(variables: object): void;
  /** A top-level statement starts, which ends on this line. */
  at(line: number): void;
  gave(line: number, value: unknown, stated?: Stated): void;
  threw(line: number, error: unknown, stated?: Stated): void;
}

/** What a `// =>` or a `// throws` comment says. */
export interface Stated {
  readonly value?: () => unknown;
  readonly error?: string;
}

export interface Import {
  readonly local: string;
  readonly from: string;
  /** Left out, it is the whole module. */
  readonly name?: string;
}

export interface Piece {
  readonly code: string;
  readonly imports: readonly Import[];
  /** Every name that it mentions. */
  readonly names: ReadonlySet<string>;
}

/** Without this, `await (a)` would be read as a call. */
export const AS_MODULE = '\nexport {};';

const CLAIM = /^\/\/ (=>|throws) (.+)/;

export function pieceOf(source: string): Piece {
  const tree = parse(source + AS_MODULE);
  const statements = tree.statements.slice(0, -1);
  const edits: { start: number; end: number; text: string }[] = [];
  const names = new Set<string>();
  const insert = (start: number, text: string): void =>
    void edits.push({ start, end: start, text });
  const erase = (start: number, end: number): void =>
    void edits.push({ start, end, text: source.slice(start, end).replace(/[^\n]/g, ' ') });
  const lineOf = (node: ts.Node): number => tree.getLineAndCharacterOfPosition(node.end).line + 1;

  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) names.add(node.text);
    const stated = ts.isExpressionStatement(node) ? statedAfter(node, source) : '';
    if (!ts.isExpressionStatement(node) || (node.parent !== tree && !stated)) {
      return void node.forEachChild(visit);
    }
    const line = lineOf(node);
    insert(node.getStart(), `{ try { ${REPORTER}.gave(${line}, (`);
    node.forEachChild(visit);
    insert(node.expression.end, `), ${stated})`);
    insert(node.end, `} catch (__thrown) { ${REPORTER}.threw(${line}, __thrown, ${stated}); } }`);
  };

  for (const statement of statements) {
    const start = statement.getStart();
    insert(start, `;${REPORTER}.at(${lineOf(statement)});`);
    if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) {
      erase(start, statement.end);
      continue;
    }
    for (const word of (ts.canHaveModifiers(statement) && ts.getModifiers(statement)) || []) {
      if (/^(export|default)$/.test(word.getText())) erase(word.getStart(), word.end);
    }
    visit(statement);
  }

  const accessors = [...new Set(statements.flatMap(declaredBy))].map(
    (name) => `get ${name}() { return ${name}; }, set ${name}(__value) { ${name} = __value; }`,
  );
  let [code, done] = [`${REPORTER}.share({ ${accessors.join(', ')} });`, 0];
  for (const { start, end, text } of edits) {
    code += source.slice(done, start) + text;
    done = end;
  }
  code += source.slice(done) + AS_MODULE;
  return { code, imports: statements.flatMap(importsOf), names };
}

/** The names of the values that a file declares and exports. */
export function exportsOf(text: string): string[] {
  const isExport = ({ kind }: ts.Node): boolean => kind === ts.SyntaxKind.ExportKeyword;
  return parse(text)
    .statements.filter((each) => ts.canHaveModifiers(each) && ts.getModifiers(each)?.some(isExport))
    .flatMap(declaredBy);
}

function parse(text: string): ts.SourceFile {
  return ts.createSourceFile('piece.ts', text, ts.ScriptTarget.Latest, true);
}

/** The code of a `Stated`, or nothing. */
function statedAfter(statement: ts.Node, source: string): string {
  const [comment] = ts.getTrailingCommentRanges(source, statement.end) ?? [];
  const [, sign, text] = (comment && CLAIM.exec(source.slice(comment.pos, comment.end))) ?? [];
  if (!sign) return '';
  if (sign === 'throws') return `{ error: '${/\w+/.exec(text)?.[0] ?? ''}' }`;
  // A comment may say anything, and must not break the code.
  const value = `() => (${text})`;
  const { diagnostics = [] } = ts.transpileModule(`${value};`, { reportDiagnostics: true });
  return diagnostics.length === 0 && !/\bawait\b/.test(text) ? `{ value: ${value} }` : '{}';
}

function declaredBy(statement: ts.Statement): string[] {
  const namesIn = (binding: ts.BindingName): string[] =>
    ts.isIdentifier(binding)
      ? [binding.text]
      : binding.elements.flatMap((each) => (ts.isBindingElement(each) ? namesIn(each.name) : []));
  const modifiers = (ts.canHaveModifiers(statement) && ts.getModifiers(statement)) || [];
  if (modifiers.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword)) return [];
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.flatMap(({ name }) => namesIn(name));
  }
  const hasName =
    ts.isClassDeclaration(statement) ||
    ts.isFunctionDeclaration(statement) ||
    ts.isEnumDeclaration(statement);
  return hasName && statement.name ? [statement.name.text] : [];
}

function importsOf(statement: ts.Statement): Import[] {
  if (!ts.isImportDeclaration(statement) || !ts.isStringLiteral(statement.moduleSpecifier))
    return [];
  const from = statement.moduleSpecifier.text;
  const { name, namedBindings: bindings } = statement.importClause ?? {};
  const imports: Import[] = name ? [{ local: name.text, from, name: 'default' }] : [];
  if (!bindings) return imports;
  if (ts.isNamespaceImport(bindings)) return [...imports, { local: bindings.name.text, from }];
  const named = bindings.elements.map((each) => ({
    local: each.name.text,
    from,
    name: (each.propertyName ?? each.name).text,
  }));
  return [...imports, ...named];
}
