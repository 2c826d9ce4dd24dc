/** The part of a Babel path that is needed here. */
export interface NodePath {
  readonly type: string;
  readonly parentPath: NodePath | null;
  get(key: string): NodePath;
  toString(): string;
}

/** Whether a node is the text of a message, which no spec may judge. */
export function isWording(path: NodePath): boolean {
  const isText = path.type === 'StringLiteral' || path.type === 'TemplateLiteral';
  return isText && isInMessage(path.parentPath);
}

function isInMessage(path: NodePath | null): boolean {
  if (!path) return false;
  return holdsMessage(path) || isInMessage(path.parentPath);
}

function holdsMessage(path: NodePath): boolean {
  switch (path.type) {
    case 'NewExpression':
      return /Error$/.test(String(path.get('callee')));
    case 'ClassDeclaration':
      return /Error$/.test(String(path.get('id')));
    case 'CallExpression':
      return /terminal\.(write|read)$/.test(String(path.get('callee')));
    default:
      return path.type === 'ThrowStatement';
  }
}
