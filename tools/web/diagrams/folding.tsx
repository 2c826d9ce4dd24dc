// Which objects get a box. The others stay folded in the slots that hold them.
import type { ShownObject } from '../stage/protocol';
import type { Heap } from './heap';

export const MOST_BOXES = 120;
/** Unasked, a box opens all that it holds or none of it, and the picture stays this small. */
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
    const queue = [{ object: root, depth: 0, mayOpen: true }];
    for (const { object, depth, mayOpen } of queue) {
      const targets = heap.targetsOf(object).filter((target) => !depths.has(target));
      const main = targets.filter((target) => !heap.isRecordInList(target));
      const isFew = main.length <= Math.min(UNASKED.fromOneBox, UNASKED.inAll - depths.size);
      for (const target of targets) {
        const isOpen =
          choices.get(heap.pathTo(target.id)) ??
          ((mayOpen && isFew && main.includes(target)) || news.has(target));
        if (!(isOpen || roots.includes(target)) || depths.size >= MOST_BOXES) continue;
        depths.set(target, depth + 1);
        // One of a crowd would otherwise bring in the rest, by way of its neighbours.
        queue.push({ object: target, depth: depth + 1, mayOpen: mayOpen && isFew });
      }
    }
  }
  return depths;
}
