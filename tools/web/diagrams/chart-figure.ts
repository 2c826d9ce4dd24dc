// Draws a chart. Boxes that no line joins are separate pictures, so that they wrap like words.
import type { Box, Chart, End, Line, Tip } from './chart';
import { boxSvg, sizeOf } from './chart-box';
import { sentencesOf } from './chart-words';
import {
  curveThrough,
  type Direction,
  type Layout,
  layOut,
  type Point,
  rankEnd,
  ROOM,
} from './layout';
import { escaped, tag, widthOf } from './markup';

/** A picture shrinks this far to fit, and then scrolls. */
const SMALLEST_SCALE = 0.8;
const LOOP = 26;
/** Each touches its box at the origin, and reaches to the right. */
const TIPS: Record<Tip, string> = {
  triangle: 'M0 0L12 -7V7z',
  diamond: 'M0 0L7 -5L14 0L7 5z',
  'open-diamond': 'M0 0L7 -5L14 0L7 5z',
  arrow: 'M8 -5L0 0L8 5',
};
const STRAIGHT = 13;

/** The HTML of a figure. It runs in the `wanted` direction, unless only the other one fits. */
export function figureOf(chart: Chart, wanted: Direction = 'down'): string {
  const sentences = sentencesOf(chart).map((sentence) => tag('li', {}, escaped(sentence)));
  const titles = chart.boxes.map(({ title }) => title).join(', ');
  return tag(
    'figure',
    { class: 'dg' },
    tag(
      'div',
      { class: 'dg-scroll', tabindex: 0, role: 'group', 'aria-label': `${chart.kind}: ${titles}` },
      tag('div', { class: 'dg-parts' }, ...partsOf(chart).map((part) => partSvg(part, wanted))),
    ),
    tag(
      'details',
      { class: 'dg-words' },
      tag('summary', {}, 'In words'),
      tag('ul', {}, ...sentences),
    ),
  );
}

/** Those with lines come first. */
function partsOf(chart: Chart): Chart[] {
  const seen = new Set<string>();
  const parts = chart.boxes.flatMap(({ id }) => {
    if (seen.has(id)) return [];
    const ids = new Set([id]);
    for (const each of ids) {
      seen.add(each);
      for (const { from, to } of chart.lines) {
        if (from.id === each || to.id === each) ids.add(from.id).add(to.id);
      }
    }
    const boxes = chart.boxes.filter((box) => ids.has(box.id));
    return { ...chart, boxes, lines: chart.lines.filter(({ from }) => ids.has(from.id)) };
  });
  return parts.sort((a, b) => Number(a.boxes.length === 1) - Number(b.boxes.length === 1));
}

function partSvg({ boxes, lines: all }: Chart, wanted: Direction): string {
  const lines = all.filter(({ from, to }) => from.id !== to.id);
  const loopOf = ({ id }: Box): Line | undefined =>
    all.find(({ from, to }) => from.id === id && to.id === id);
  const indexOf = ({ id }: End): number => boxes.findIndex((box) => box.id === id);
  const sizes = boxes.map((box) => {
    const [{ width, height }, loop] = [sizeOf(box), loopOf(box)];
    return { width: width + (loop ? LOOP + widthOf(labelOf(loop), 11) + 4 : 0), height };
  });
  const links = lines.map((line) => ({
    from: indexOf(line.from),
    to: indexOf(line.to),
    label: labelOf(line) ? { width: widthOf(labelOf(line), 11) + 6, height: 14 } : undefined,
  }));
  const attempt = (direction: Direction): Layout & { direction: Direction } => ({
    ...layOut(sizes, links, { direction, gap: 56 }),
    direction,
  });
  let best = attempt(wanted);
  if (best.width > ROOM) {
    const other = attempt(wanted === 'down' ? 'right' : 'down');
    if (other.width < best.width) best = other;
  }
  const { width, height, direction } = best;
  const rects = best.rects.map((rect, index) => ({ ...rect, ...sizeOf(boxes[index]) }));
  const placed = { ...best, rects };
  const hasButtons = boxes.some(({ isChosen }) => isChosen !== undefined);
  return tag(
    'svg',
    {
      viewBox: `0 0 ${Math.ceil(width)} ${Math.ceil(height)}`,
      style: `width:${Math.ceil(width)}px;min-width:${Math.ceil(width * SMALLEST_SCALE)}px`,
      'aria-hidden': hasButtons ? undefined : true,
    },
    tag('g', { 'aria-hidden': true }, ...linesSvg(lines, indexOf, placed, direction)),
    ...boxes.map((box, index) => {
      const [loop, { x, y, width }] = [loopOf(box), rects[index]];
      return (loop ? loopSvg(loop, { x: x + width, y }) : '') + boxSvg(box, rects[index]);
    }),
  );
}

function linesSvg(
  lines: readonly Line[],
  indexOf: (end: End) => number,
  { rects, routes }: Layout,
  direction: Direction,
): string[] {
  const [along, across, length, breadth] =
    direction === 'down'
      ? (['y', 'x', 'height', 'width'] as const)
      : (['x', 'y', 'width', 'height'] as const);
  const at = (far: number, aside: number): Point =>
    direction === 'down' ? { x: aside, y: far } : { x: far, y: aside };
  const rectOf = (end: End): (typeof rects)[number] => rects[indexOf(end)];
  const middleOf = (end: End): number => rectOf(end)[across] + rectOf(end)[breadth] / 2;

  const pairs = lines.map(({ from, to }, index) => {
    const [first, last] = rectOf(from)[along] < rectOf(to)[along] ? [from, to] : [to, from];
    const { via } = routes[index];
    return [
      { end: first, isExit: true, towards: via.at(0)?.[across] ?? middleOf(last) },
      { end: last, isExit: false, towards: via.at(-1)?.[across] ?? middleOf(first) },
    ];
  });
  type Port = (typeof pairs)[number][number];
  /** Lines are spread along a box's side, but all of its subclasses share one triangle. */
  const placeOf = (port: Port): number => {
    const side = pairs.flat().filter((p) => p.end.id === port.end.id && p.isExit === port.isExit);
    const heirs = side.filter(({ end }) => end.tip === 'triangle');
    const groups = [heirs, ...side.filter((p) => !heirs.includes(p)).map((p) => [p])];
    const mean = (group: Port[]): number =>
      group.reduce((sum, { towards }) => sum + towards, 0) / group.length;
    const sorted = groups.filter((group) => group.length > 0).sort((a, b) => mean(a) - mean(b));
    const rect = rectOf(port.end);
    const share = (sorted.findIndex((group) => group.includes(port)) + 0.5) / sorted.length;
    return rect[across] + rect[breadth] * share;
  };

  pairs.forEach(([exit, entry], index) => {
    if (routes[index].via.length === 0) entry.towards = placeOf(exit);
  });

  const drawn = pairs.map(([exit, entry], index) => {
    const [first, last] = [rectOf(exit.end), rectOf(entry.end)];
    const start = at(first[along] + first[length], placeOf(exit));
    const end = at(last[along], placeOf(entry));
    const points = [
      start,
      at(rankEnd(rects, first, direction) + (exit.end.tip ? STRAIGHT : 0), start[across]),
      ...routes[index].via,
      at(end[along] - (entry.end.tip ? STRAIGHT : 0), end[across]),
      end,
    ];
    const turn = direction === 'down' ? 90 : 0;
    const { label } = routes[index];
    const text = label && labelSvg(lines[index], label, 'dg-centred');
    return {
      path: pathSvg(lines[index], curveThrough(points, direction)),
      marks: tipSvg(exit.end, start, turn) + tipSvg(entry.end, end, turn + 180) + (text ?? ''),
    };
  });
  return [...drawn.map(({ path }) => path), ...drawn.map(({ marks }) => marks)];
}

/** A line from a box to itself, at its top right corner. */
function loopSvg(line: Line, { x, y }: Point): string {
  return tag(
    'g',
    { 'aria-hidden': true },
    pathSvg(line, `M${x} ${y + 7}h${LOOP - 9}a9 9 0 0 1 0 18H${x}`),
    tipSvg(line.from, { x, y: y + 7 }, 0),
    tipSvg(line.to, { x, y: y + 25 }, 0),
    labelSvg(line, { x: x + LOOP + 4, y: y + 16 }, ''),
  );
}

function pathSvg({ isDashed }: Line, d: string): string {
  return tag('path', { class: isDashed ? 'dg-line dg-dashed' : 'dg-line', d });
}

function tipSvg({ tip }: End, { x, y }: Point, turn: number): string {
  if (!tip) return '';
  const transform = `translate(${x} ${y}) rotate(${turn})`;
  return tag('path', { class: `dg-line dg-${tip}`, d: TIPS[tip], transform });
}

function labelSvg(line: Line, { x, y }: Point, look: string): string {
  return tag('text', { class: `dg-small dg-halo ${look}`, x, y: y + 4 }, escaped(labelOf(line)));
}

function labelOf({ from, to, label }: Line): string {
  const counts = from.count ? `${from.count} to ${to.count ?? 1}` : to.count;
  return label && counts ? `${label} (${counts})` : (label ?? counts ?? '');
}
