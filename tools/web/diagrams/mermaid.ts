// Draws the plain kinds of Mermaid: class diagrams, and flowcharts of boxes and arrows.
import type { Box, Chart, Line, Member, Tip } from './chart';
import { figureOf } from './chart-figure';

const MOST_STATEMENTS = 400;
const LONGEST_STATEMENT = 400;

const NAME = String.raw`([\p{L}\p{N}_]+)(~\S+~)?`;
const CLASS = new RegExp(String.raw`^class ${NAME}(?:\["(.+)"\])?\s*(\{\s*\}?)?$`, 'u');
const RELATION = new RegExp(
  String.raw`^${NAME}\s*(?:"([^"]*)"\s*)?(<\||[*o<])?(--|\.\.)(\|>|[*>]|o(?=[\s"]))?\s*(?:"([^"]*)"\s*)?${NAME}(?:\s*:\s*(.+))?$`,
  'u',
);
const ONE_MEMBER = new RegExp(String.raw`^${NAME}\s*:\s*(.+)$`, 'u');
const STEREOTYPE = /^<<(.+)>>\s*([\p{L}\p{N}_]+)?$/u;
const TIPS: Record<string, Tip | undefined> = {
  '<|': 'triangle',
  '|>': 'triangle',
  '*': 'diamond',
  o: 'open-diamond',
  '<': 'arrow',
  '>': 'arrow',
};

const NODE = /^([\p{L}\p{N}_]+)(?:\["([^"]*)"\]|\[([^[\]()"/\\]*)\]|\(([^[\]()"]*)\))?\s*/u;
const ARROW = /^(?:-- (.+?) -->|(-->|---|-\.->)\s*(?:\|([^|]*)\|)?)\s*/;

/** The HTML of a figure, or `undefined` if any of the source is beyond this subset. */
export function mermaidSvg(source: string): string | undefined {
  const [heading = '', ...statements] = source
    .split('\n')
    .map((line) => line.trim().replace(/;$/, ''))
    .filter((line) => line !== '' && !line.startsWith('%%'));
  if (statements.length > MOST_STATEMENTS) return undefined;
  if (statements.some(({ length }) => length > LONGEST_STATEMENT)) return undefined;
  const isDirection = (line: string): boolean => /^direction (TB|TD|LR)$/.test(line);
  const rest = statements.filter((line) => !isDirection(line));
  let chart: Chart | undefined;
  if (heading === 'classDiagram') chart = classDiagram(rest);
  if (/^(flowchart|graph)( (TB|TD|LR))?$/.test(heading)) chart = flowchart(rest);
  if (!chart || chart.boxes.length === 0) return undefined;
  const direction = statements.find(isDirection) ?? heading;
  return figureOf(chart, direction.endsWith('LR') ? 'right' : 'down');
}

function classDiagram(statements: readonly string[]): Chart | undefined {
  const boxes = new Map<string, Box>();
  const lines: Line[] = [];
  const update = (id: string, change: Partial<Box> = {}): void =>
    void boxes.set(id, { id, title: id, members: [], ...boxes.get(id), ...change });
  const declare = (id: string, generic?: string): void =>
    update(id, generic ? { title: withAngles(id + generic) } : {});
  const add = (id: string, text: string): void => {
    const stereotype = STEREOTYPE.exec(text)?.[1].toLowerCase();
    const members = [...(boxes.get(id)?.members ?? []), memberOf(text)];
    update(id, stereotype ? { stereotype } : { members });
  };

  let open: string | undefined;
  for (const statement of statements) {
    let match;
    if (open !== undefined) {
      if (statement === '}') open = undefined;
      else add(open, statement);
    } else if ((match = CLASS.exec(statement))) {
      const [, id, generic, title, brace] = match;
      declare(id, generic);
      if (title) update(id, { title });
      if (brace === '{') open = id;
    } else if ((match = RELATION.exec(statement))) {
      const [, from, fromGeneric, fromCount, fromTip, stroke] = match;
      const [toTip, toCount, to, toGeneric, label] = match.slice(6);
      declare(from, fromGeneric);
      declare(to, toGeneric);
      const ends = [
        { id: from, tip: TIPS[fromTip], count: fromCount },
        { id: to, tip: TIPS[toTip], count: toCount },
      ];
      // A parent goes above its children, whichever way round they were written.
      if (toTip === '|>') ends.reverse();
      lines.push({ from: ends[0], to: ends[1], isDashed: stroke === '..', label });
    } else if ((match = ONE_MEMBER.exec(statement)) && !match[3].startsWith(':')) {
      add(match[1], match[3]);
    } else if ((match = STEREOTYPE.exec(statement)) && match[2]) {
      add(match[2], statement);
    } else return undefined;
  }
  if (open !== undefined) return undefined;
  return { kind: 'Class diagram', boxes: [...boxes.values()], lines };
}

function memberOf(source: string): Member {
  const visibility = /^[+#~-]/.exec(source)?.[0];
  const marker = /(?<=\))[$*]|[$*]$/.exec(source);
  const bare = marker ? source.slice(0, marker.index) + source.slice(marker.index + 1) : source;
  return {
    visibility,
    text: withAngles(bare.slice(visibility?.length).trim()).replace(/\) +(?=[^:\s])/, '): '),
    isMethod: source.includes('('),
    isStatic: marker?.[0] === '$',
    isAbstract: marker?.[0] === '*',
  };
}

/** Mermaid writes `List<Piece>` as `List~Piece~`. */
function withAngles(text: string): string {
  return text.replace(/~(?=[\p{L}_])/gu, '<').replaceAll('~', '>');
}

function flowchart(statements: readonly string[]): Chart | undefined {
  const boxes = new Map<string, Box>();
  const lines: Line[] = [];
  for (let rest of statements) {
    let arrow: (Omit<Line, 'to'> & { tip?: Tip }) | undefined;
    for (;;) {
      const node = NODE.exec(rest);
      if (!node || node[1] === 'subgraph') return undefined;
      const [, id, quoted, square, round] = node;
      const title = quoted ?? square ?? round ?? boxes.get(id)?.title ?? id;
      boxes.set(id, { id, title, members: [], look: 'plain' });
      if (arrow) lines.push({ ...arrow, to: { id, tip: arrow.tip } });
      rest = rest.slice(node[0].length);
      if (rest === '') break;
      const link = ARROW.exec(rest);
      if (!link) return undefined;
      const [whole, inside, stroke, after] = link;
      const tip = stroke === '---' ? undefined : 'arrow';
      arrow = { from: { id }, tip, isDashed: stroke === '-.->', label: inside ?? after };
      rest = rest.slice(whole.length);
    }
  }
  return { kind: 'Flowchart', boxes: [...boxes.values()], lines };
}
