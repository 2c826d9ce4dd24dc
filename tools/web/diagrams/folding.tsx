// Which objects get a box. The others stay folded in the slots that hold them.
import type { ShownObject } from '../stage/protocol';
import type { Heap } from './heap';

export const MOST_BOXES = 120;
/** Unasked, a level opens only if it leaves the picture this small. */
const UNASKED = { fromOneBox: 9, inAll: 26, changed: 6 };

/** Whether the reader has opened an object or folded it. A path outlasts a replay, and an id does not. */
export type Choices = ReadonlyMap<string, boolean>;

/** Each open object, in the order of drawing, with the number of arrows that lead down to it. */
export function openObjects(heap: Heap, choices: Choices): Map<ShownObject, number> {
  const roots = heap.graph.roots.flatMap(({ value }) => heap.objectOf(value) ?? []);
  const changed = heap.graph.objects.filter(
    (each) => !heap.isInline(each) && heap.hasChanged(each),
  );
  const news = new Set(changed.length <= UNASKED.changed ? changed : []);
  const depths = new Map<ShownObject, number>();
  // One variable at a time, so that a new one leaves the picture of the earlier ones as it was.
  for (const root of roots) {
    if (depths.has(root) || depths.size >= MOST_BOXES) continue;
    depths.set(root, 0);
    let level = [{ object: root, mayOpen: true }];
    for (let depth = 1; level.length > 0; depth++) {
      const next = level.flatMap(({ object, mayOpen }) => {
        const targets = heap.targetsOf(object).filter((target) => !depths.has(target));
        const main = targets.filter((target) => !heap.isRecordInList(target));
        const isFew = mayOpen && main.length <= UNASKED.fromOneBox;
        return targets.map((target) => ({
          object: target,
          mayOpen: isFew && main.includes(target),
        }));
      });
      const wanted = new Set(next.filter(({ mayOpen }) => mayOpen).map(({ object }) => object));
      const hasRoom = depths.size + wanted.size <= UNASKED.inAll;
      level = [];
      for (const { object } of next) {
        const mayOpen = hasRoom && wanted.has(object);
        const isOpen = choices.get(heap.pathTo(object.id)) ?? (mayOpen || news.has(object));
        if (!(isOpen || roots.includes(object)) || depths.has(object) || depths.size >= MOST_BOXES)
          continue;
        depths.set(object, depth);
        // One of a crowd would otherwise bring in the rest, by way of its neighbours.
        level.push({ object, mayOpen });
      }
    }
  }
  return depths;
}
