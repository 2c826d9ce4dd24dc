// Where boxes go, by dagre, and the curves between them.
import { Graph, layout } from '@dagrejs/dagre';

export type Direction = 'down' | 'right';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Rect = Point & Size;

/** Between two different boxes, by their indices. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly label?: Size;
}

export interface Layout extends Size {
  readonly rects: readonly Rect[];
  /** For each link: the points that keep it clear of other boxes, in the layout's direction. */
  readonly routes: readonly { readonly via: readonly Point[]; readonly label?: Point }[];
}

interface Options {
  readonly direction: Direction;
  /** Between one rank of boxes and the next. */
  readonly gap: number;
  /** Keeps boxes in the order of the links that lead to them, and each level with its first. */
  readonly keepsOrder?: boolean;
}

const MARGIN = 8;
/** What half a laptop's window has room for, with a little shrinking. */
export const ROOM = 720;

export function layOut(
  boxes: readonly Size[],
  links: readonly Link[],
  { direction, gap, keepsOrder }: Options,
): Layout {
  // The work is done downwards, and mirrored for the other direction.
  const isDown = direction === 'down';
  const sized = ({ width, height }: Size): Size =>
    isDown ? { width, height } : { width: height, height: width };
  const placed = ({ x, y }: Point): Point => (isDown ? { x, y } : { x: y, y: x });

  const graph = new Graph({ multigraph: true });
  const spacing = { nodesep: 14, edgesep: 12, ranksep: gap, marginx: MARGIN, marginy: MARGIN };
  graph.setGraph({ ...spacing, rankalign: 'top', align: keepsOrder ? 'UL' : undefined });
  boxes.forEach((box, index) => graph.setNode(`box${index}`, sized(box)));
  const edges = links.map(({ from, to }, index) => ({
    v: `box${from}`,
    w: `box${to}`,
    name: `link${index}`,
  }));
  // Where dagre is free to choose an order, it takes the links last first.
  for (const index of keepsOrder ? links.keys() : [...links.keys()].reverse()) {
    const { label } = links[index];
    graph.setEdge(edges[index], label ? { ...sized(label), labelpos: 'c' } : {});
  }
  layout(graph, { disableOptimalOrderHeuristic: keepsOrder, useDynamic: false });

  const rects = boxes.map((_, index): Rect => {
    const { x, y, width, height } = graph.node(`box${index}`);
    return { x: x - width / 2, y: y - height / 2, width, height };
  });
  const endOfRank = (y: number): number =>
    Math.max(y, ...rects.filter((rect) => Math.abs(rect.y - y) < 1).map((r) => r.y + r.height));
  const routes = edges.map((edge, index) => {
    const { points, x, y } = graph.edge(edge);
    const between = (points as Point[]).slice(1, -1).sort((a, b) => a.y - b.y);
    const via = between.flatMap((point) => {
      const end = endOfRank(point.y);
      if (end > point.y) return [point, { x: point.x, y: end }];
      return links[index].label && point.y === y ? [point] : [];
    });
    return { via: via.map(placed), label: links[index].label && placed({ x, y }) };
  });
  const all = [
    ...rects,
    ...edges.flatMap((edge) => graph.edge(edge).points.map((at: Point) => ({ ...at, width: 0 }))),
  ];
  const width = Math.max(graph.graph().width, ...all.map((each) => each.x + each.width + MARGIN));
  return {
    ...sized({ width, height: graph.graph().height }),
    rects: rects.map((rect) => ({ ...placed(rect), ...sized(rect) })),
    routes,
  };
}

/** Where the longest box in this one's rank ends. A line runs straight until there. */
export function rankEnd(rects: readonly Rect[], rect: Rect, direction: Direction): number {
  const [axis, length] =
    direction === 'down' ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const rank = rects.filter((other) => Math.abs(other[axis] - rect[axis]) < 1);
  return Math.max(...rank.map((other) => other[axis] + other[length]));
}

/** An SVG path that passes each point in the layout's direction. */
export function curveThrough(points: readonly Point[], direction: Direction): string {
  const bends = points.slice(1).map((to, index) => {
    const from = points[index];
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    return direction === 'down'
      ? `C${numbers(from.x, y, to.x, y, to.x, to.y)}`
      : `C${numbers(x, from.y, x, to.y, to.x, to.y)}`;
  });
  return `M${numbers(points[0].x, points[0].y)}${bends.join('')}`;
}

export function numbers(...values: number[]): string {
  return values.map((value) => Math.round(value * 10) / 10).join(' ');
}
