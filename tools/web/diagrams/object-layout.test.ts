import { placeObjects, SKETCH } from './object-layout';

const box = { width: 100, height: 160, top: 0 };
const arrow = (from, to, y, closesRing = false) => ({ from, to, x: 90, y, closesRing });

it('starts each arrow in its own slot, and gives each its own head', () => {
  const rows = [10, 30, 50, 70, 90, 110, 130];
  const { places, arrows } = placeObjects({
    boxes: [box, box],
    arrows: rows.map((y) => arrow(0, 1, y)),
  });
  expect(arrows.map(({ start }) => start.y - places[0].y)).toEqual(rows);
  expect(new Set(arrows.map(({ head }) => head)).size).toBe(7);
});

it('keeps the items of an array in order, and a ring in one column', () => {
  const { places } = placeObjects({
    boxes: [box, box, box, box],
    arrows: [1, 2, 3].flatMap((to) => [arrow(0, to, to * 20), arrow(to, (to % 3) + 1, 40, true)]),
  });
  const [, ...ring] = places;
  expect(new Set(ring.map(({ x }) => x)).size).toBe(1);
  expect(ring).toEqual(ring.toSorted((a, b) => a.y - b.y));
});

it('refuses an arrow to no box', () => {
  const { error } = SKETCH.safeParse({ boxes: [box], arrows: [arrow(0, 1, 10)] });
  expect(error.issues[0].message).toBe('An arrow has no box.');
});

it('piles up the start of a chain that is too wide for half a window', () => {
  const chain = (width) =>
    placeObjects({
      boxes: Array(3).fill({ ...box, width }),
      arrows: [arrow(0, 1, 40), arrow(1, 2, 40)],
    }).places;
  expect(new Set(chain(100).map(({ x }) => x)).size).toBe(3);
  const [first, second, third] = chain(300);
  expect(second.x).toBe(first.x);
  expect(second.y).toBeGreaterThan(first.y + box.height);
  expect(third.x).toBeGreaterThan(first.x + 300);
});
