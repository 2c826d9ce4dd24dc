// Places the boxes of an object diagram, and routes each arrow from its own slot.
import { z } from 'zod';
import {
  curveThrough,
  layOut,
  numbers,
  type Point,
  rankEnd,
  type Rect,
  ROOM,
  type Size,
} from './layout';

const index = z.int().min(0);
const length = z.number().min(0).max(1e6);

export const SKETCH = z
  .object({
    /** `top` is the room above the frame, where the variables stand. */
    boxes: z.array(z.object({ width: length, height: length, top: length })).max(200),
    /** `x` and `y` are the slot's place in its box. One that `closesRing` has no say in the layout. */
    arrows: z
      .array(z.object({ from: index, to: index, x: length, y: length, closesRing: z.boolean() }))
      .max(2000),
  })
  .refine(
    ({ boxes, arrows }) => arrows.every(({ from, to }) => Math.max(from, to) < boxes.length),
    'An arrow has no box.',
  );

export type Sketch = z.infer<typeof SKETCH>;

export interface Placing extends Size {
  readonly places: readonly Point[];
  readonly arrows: readonly {
    readonly start: Point;
    readonly line: string;
    readonly head: string;
  }[];
}

type Arrow = Sketch['arrows'][number];
/** Boxes that stand one under another. */
type Piles = readonly (readonly number[])[];

const HEAD = 8;
const PILE_GAP = 14;
const MOST_PILED = 3;

export function placeObjects({ boxes, arrows }: Sketch): Placing {
  if (boxes.length === 0) return { width: 0, height: 0, places: [], arrows: [] };
  const leading = arrows.filter(({ from, to, closesRing }) => !closesRing && from !== to);
  let piles: Piles = boxes.map((_, box) => [box]);
  let layout = layOutPiles(piles, boxes, leading);
  // There is more room downwards, so a picture that is too wide has its first boxes piled up.
  for (let round = 0; round < MOST_PILED && layout.width > ROOM; round++) {
    const higher = piledHigher(piles, leading);
    const next = layOutPiles(higher, boxes, leading);
    if (next.width >= layout.width) break;
    [piles, layout] = [higher, next];
  }
  const { rects, viaOf, ...size } = layout;

  const courses = arrows.map((arrow) => {
    const [from, to] = [rects[arrow.from], rects[arrow.to]];
    const way = Math.sign(Math.round(to.x - from.x));
    const start = { x: from.x + (way < 0 ? 0 : arrow.x), y: from.y + arrow.y };
    const via = way > 0 ? viaOf(arrow) : [];
    return { target: arrow.to, from, to, way, start, via, lastY: (via.at(-1) ?? start).y };
  });
  let width = size.width;
  const drawn = courses.map((course) => {
    const { target, from, to, way, start, via } = course;
    // Each arrow has its own head, so that they can be counted.
    const rivals = courses
      .filter((other) => other.target === target && other.way > 0 === way > 0)
      .sort((a, b) => a.lastY - b.lastY);
    const { top, height } = boxes[target];
    const step = Math.min(11, (height - top - 20) / Math.max(1, rivals.length - 1));
    const y = to.y + top + (rivals.length > 2 ? 10 : 13) + rivals.indexOf(course) * step;
    const [x, back] = way > 0 ? [to.x, -HEAD] : [to.x + to.width, HEAD];
    const head = `M${numbers(x, y)}l${back} -4v8z`;
    const end = { x: x + back, y };
    const clear = rankEnd(rects, way < 0 ? to : from, 'right');
    if (way !== 0) {
      const turn = way > 0 ? { x: clear, y: start.y } : { x: Math.max(clear, end.x), y };
      return { start, head, line: curveThrough([start, turn, ...via, end], 'right') };
    }
    // Within a column, it goes round outside the boxes, and the further the wider.
    const edge = Math.max(
      end.x,
      ...rects
        .filter((rect) => isBeside(rect, start.y, y, from.x))
        .map((rect) => rect.x + rect.width),
    );
    const isLast = rects.every((rect) => rect.x < edge);
    const bulge = edge + 20 + Math.min(isLast ? 60 : 12, Math.abs(y - start.y) / 10);
    width = Math.max(width, bulge);
    const bend = numbers(bulge, start.y, bulge, y, edge, y);
    return { start, head, line: `M${numbers(start.x, start.y)}H${edge}C${bend}H${end.x}` };
  });
  return { width, height: size.height, places: rects.map(({ x, y }) => ({ x, y })), arrows: drawn };
}

function isBeside(rect: Rect, oneY: number, otherY: number, x: number): boolean {
  const [top, bottom] = [Math.min(oneY, otherY), Math.max(oneY, otherY)];
  return Math.abs(rect.x - x) < 1 && rect.y < bottom && top < rect.y + rect.height;
}

/** Each pile of boxes is one box to dagre. */
function layOutPiles(
  piles: Piles,
  boxes: Sketch['boxes'],
  arrows: readonly Arrow[],
): Size & { rects: Rect[]; viaOf: (arrow: Arrow) => readonly Point[] } {
  const pileOf = (box: number): number => piles.findIndex((pile) => pile.includes(box));
  const keyOf = ({ from, to }: Arrow): string => `${pileOf(from)} ${pileOf(to)}`;
  const heightOf = (pile: readonly number[]): number =>
    pile.reduce((sum, box) => sum + boxes[box].height + PILE_GAP, 0);
  const sizes = piles.map((pile) => ({
    width: Math.max(...pile.map((box) => boxes[box].width)),
    height: heightOf(pile) - PILE_GAP,
  }));
  const links = new Map(
    arrows
      .map((arrow) => [keyOf(arrow), { from: pileOf(arrow.from), to: pileOf(arrow.to) }] as const)
      .filter(([, { from, to }]) => from !== to),
  );
  const gap = arrows.length > 4 ? 72 : 48;
  const options = { direction: 'right', gap, keepsOrder: true } as const;
  const { rects, routes, width, height } = layOut(sizes, [...links.values()], options);
  const vias = new Map([...links.keys()].map((key, place) => [key, routes[place].via]));
  return {
    width,
    height,
    rects: boxes.map((size, box) => {
      const [{ x, y }, pile] = [rects[pileOf(box)], piles[pileOf(box)]];
      return { ...size, x, y: y + heightOf(pile.slice(0, pile.indexOf(box))) };
    }),
    viaOf: (arrow) => vias.get(keyOf(arrow)) ?? [],
  };
}

/** A pile that nothing leads to takes a box that it alone leads to, by choice one that leads on. */
function piledHigher(piles: Piles, arrows: readonly Arrow[]): Piles {
  const leadsOn = (box: number): boolean => arrows.some(({ from }) => from === box);
  const taken = piles.map((pile) => {
    if (arrows.some(({ to }) => to === pile[0])) return undefined;
    const own = arrows
      .filter(({ from, to }) => pile.includes(from) && !pile.includes(to))
      .map(({ to }) => to)
      .filter((box) => arrows.filter(({ to }) => to === box).length === 1);
    return own.length === 1 ? own[0] : own.find(leadsOn);
  });
  return piles
    .map((pile, place) => pile.concat(taken[place] ?? []))
    .filter(([first]) => !taken.includes(first));
}
