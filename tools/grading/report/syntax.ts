// Just enough reading of TypeScript to colour it and find its methods. The compiler would take
// longer to load than the whole report takes to write.
import { escaped } from './html';

const COMMENT = String.raw`\/\*[^]*?(?:\*\/|$)|\/\/.*`;
const STRING = String.raw`'(?:\\.|[^'\\\n])*'?|"(?:\\.|[^"\\\n])*"?|\x60(?:\\[^]|[^\x60\\])*\x60?`;
const KEYWORDS =
  'abstract as async await break case catch class const constructor continue default do else enum ' +
  'export extends finally for from function if implements import in instanceof interface let new ' +
  'of override private protected public readonly return static super switch this throw try type ' +
  'typeof var while yield';
const PROSE = new RegExp(`(${COMMENT}|${STRING})`);
const KEYWORD = new RegExp(`(?<![.\\w$])(?:${KEYWORDS.replaceAll(' ', '|')})(?![\\w$])`, 'g');

/** The HTML of each line, for text that has been through `plainText`. */
export function colouredLines(text: string): string[] {
  const pieces = text.split(PROSE).map((piece, index) => {
    if (index % 2 === 0) return escaped(piece).replace(KEYWORD, '<b>$&</b>');
    const open = piece.startsWith('/') ? '<span class="c">' : '<span class="s">';
    return `${open}${escaped(piece).replaceAll('\n', `</span>\n${open}`)}</span>`;
  });
  return pieces.join('').split('\n');
}

export interface Definition {
  /** Its class. Empty for a function. */
  readonly owner: string;
  readonly name: string;
  readonly isStatic: boolean;
  /** The first and the last line, counted from 1. */
  readonly from: number;
  to: number;
}

export interface Outline {
  readonly definitions: readonly Definition[];
  /** By class, the one that it extends. */
  readonly parents: ReadonlyMap<string, string>;
}

const CLASS = /\bclass ([\w$]+)(?:<[^>]*>)?(?: extends ([\w$]+))?/;
const FUNCTION = /^(?:export )?(?:default )?(?:async )?(?:function ?\*? ?|const |let )([\w$]+)/;
const MEMBER =
  /^((?:(?:public|private|protected|static|override|async|readonly|get|set) )*)\*? ?([\w$#]+|\[[\w.]+\]) ?(?:[(<]|= ?(?:async ?)?\()/;

export function outlineOf(text: string): Outline {
  const code = text.split(PROSE).map((piece, at) => (at % 2 ? piece.replace(/.+/g, '') : piece));
  const lines = code.join('').split('\n');
  const definitions: Definition[] = [];
  const parents = new Map<string, string>();
  let [depth, owner] = [0, ''];
  let open: Definition | undefined;
  for (const [index, line] of lines.entries()) {
    const start = line.trim().slice(0, 200).replace(/\s+/g, ' ');
    const span = { from: index + 1, to: index + 1 };
    const [type, free] = depth === 0 ? [CLASS.exec(start), FUNCTION.exec(start)] : [];
    const member = depth === 1 && owner !== '' && MEMBER.exec(start);
    if (type) {
      owner = type[1];
      if (type[2]) parents.set(owner, type[2]);
    } else if (free) {
      owner = '';
      definitions.push((open = { owner, name: free[1], isStatic: false, ...span }));
    } else if (member) {
      const isStatic = member[1].includes('static');
      definitions.push((open = { owner, name: member[2], isStatic, ...span }));
    } else if (depth === 0 && /^\w/.test(start)) owner = '';
    const count = (marks: RegExp): number => line.match(marks)?.length ?? 0;
    depth = Math.max(0, depth + count(/[{([]/g) - count(/[})\]]/g));
    if (open) open.to = index + 1;
    const goesOn = depth > (owner ? 1 : 0) || lines[index + 1]?.trimStart().startsWith('{');
    if (!goesOn) open = undefined;
  }
  return { definitions, parents };
}

/** The functions of a stub that have a todo, each with the step that writes it. */
export function todosIn(stub: string): (Definition & { step: number })[] {
  const lines = stub.split('\n');
  return outlineOf(stub).definitions.flatMap((definition) => {
    const body = lines.slice(definition.from - 1, definition.to).join('\n');
    const step = /\btodo\('[^']+', (\d+)\)/.exec(body)?.[1];
    return step ? [{ ...definition, step: Number(step) }] : [];
  });
}

export function isSameFunction(a: Definition, b: Definition): boolean {
  return a.owner === b.owner && a.name === b.name && a.isStatic === b.isStatic;
}
