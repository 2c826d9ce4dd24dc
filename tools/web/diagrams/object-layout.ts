// Places the boxes of an object diagram, and routes each arrow from its own slot.
import { z } from 'zod';
import { curveThrough, layOut, MARGIN, numbers, type Point, rankEnd, type Size } from './layout';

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
  readonly arrows: readonly { readonly start: Point; readonly line: string; readonly head: string }[];
}

const HEAD = 8;

export function placeObjects({ boxes, arrows }: Sketch): Placing {
  if (boxes.length === 0) return { width: 0, height: 0, places: [], arrows: [] };
  const keyOf = ({ from, to }: Sketch['arrows'][number]): string => `${from} ${to}`;
  const leading = arrows.filter(({ from, to, closesRing }) => !closesRing && from !== to);
  const links = new Map(leading.map((arrow) => [keyOf(arrow), arrow]));
  const gap = leading.length > 4 ? 76 : 40;
  const options = { direction: 'right', gap, keepsOrder: true } as const;
  const { rects, routes, ...size } = layOut(boxes, [...links.values()], options);
  const vias = new Map([...links.keys()].map((key, place) => [key, routes[place].via]));

  const courses = arrows.map((arrow) => {
    const [from, to] = [rects[arrow.from], rects[arrow.to]];
    const way = Math.sign(Math.round(to.x - from.x));
    const start = { x: from.x + (way < 0 ? 0 : arrow.x), y: from.y + arrow.y };
    const via = way > 0 ? (vias.get(keyOf(arrow)) ?? []) : [];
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
    const bulge = clear + 28 + Math.min(90, Math.abs(y - start.y) / 8);
    width = Math.max(width, bulge + MARGIN);
    const bend = numbers(bulge, start.y, bulge, y, end.x, y);
    return { start, head, line: `M${numbers(start.x, start.y)}C${bend}` };
  });
  return { width, height: size.height, places: rects.map(({ x, y }) => ({ x, y })), arrows: drawn };
}
