// All that an object diagram shows, before it is placed.
import type { ShownObject } from '../stage/protocol';
import { type Choices, openObjects } from './folding';
import { type Heap, nounOf } from './heap';
import { type Block, HEAD, Measurer, moved, PAD, ROW, type Slot, widthOf } from './object-box';
import type { Sketch } from './object-layout';

export const VARIABLE_ROOM = 34;
const MOST_ARROWS = 2000;

export interface ObjectBox {
  readonly object: ShownObject;
  readonly path: string;
  readonly depth: number;
  readonly variables: readonly {
    readonly name: string;
    readonly x: number;
    readonly width: number;
  }[];
  readonly content: Block;
  readonly width: number;
  /** Of the frame, which starts `top` below the variables. */
  readonly height: number;
  readonly top: number;
  readonly isNew: boolean;
  /** Such as "7 references to this one C4Col". */
  readonly sharing?: string;
  /** Shared, and not merely by being part of a ring. */
  readonly standsOut: boolean;
}

export interface Picture {
  readonly boxes: readonly ObjectBox[];
  readonly arrows: readonly { from: ObjectBox; to: ObjectBox; slot: Slot }[];
  readonly sketch: Sketch;
  /** The variables that hold no object. */
  readonly values: readonly string[];
  readonly isCut: boolean;
}

export function pictureOf(heap: Heap, choices: Choices): Picture {
  const depths = openObjects(heap, choices);
  const measurer = new Measurer(heap, (object) => depths.has(object));
  const boxes = [...depths].map(([object, depth]) =>
    boxOf(heap, object, depth, measurer.contentOf(object)),
  );
  const byObject = new Map(boxes.map((box) => [box.object, box]));
  const arrows = boxes
    .flatMap((from) =>
      from.content.slots.flatMap((slot) => {
        const to = slot.target && byObject.get(slot.target);
        return to ? [{ from, to, slot }] : [];
      }),
    )
    .slice(0, MOST_ARROWS);
  const sketch = {
    boxes: boxes.map(({ width, height, top }) => ({ width, height: height + top, top })),
    arrows: arrows.map(({ from, to, slot }) => ({
      from: boxes.indexOf(from),
      to: boxes.indexOf(to),
      x: slot.x + slot.width - (slot.isInGrid ? 0 : 10),
      y: from.top + slot.y + (slot.isInGrid ? ROW : ROW / 2),
      closesRing: to.depth <= from.depth && heap.reaches(to.object, from.object),
    })),
  };
  const values = heap.graph.roots
    .filter(({ value }) => 'text' in value)
    .map(({ name, value }) => `${name} = ${heap.textOf(value)}`);
  return { boxes, arrows, sketch, values, isCut: heap.graph.isCut === true };
}

function boxOf(heap: Heap, object: ShownObject, depth: number, inner: Block): ObjectBox {
  const content = moved(inner, PAD, HEAD + PAD - 2);
  let right = 0;
  const variables = heap.variablesOf(object.id).map((name) => {
    const width = widthOf(name) + 16;
    return { name, width, x: (right += width + 4) - width - 4 };
  });
  const count = heap.referencesTo(object.id);
  const noun = nounOf(object);
  const sharing = count > 1 ? `${count} references to this one ${noun}` : undefined;
  const isNew = heap.isNew(object.id);
  const title = widthOf(noun, 13) + (isNew ? 36 : 0);
  const widest = Math.max(
    title + PAD,
    content.width,
    widthOf(sharing ?? '', 11) + PAD,
    right - PAD,
  );
  return {
    object,
    path: heap.pathTo(object.id),
    depth,
    variables,
    content,
    width: widest + PAD,
    height: content.height + PAD - 2 + (sharing ? 18 : 0),
    top: variables.length > 0 ? VARIABLE_ROOM : 0,
    isNew,
    sharing,
    standsOut: count > 1 && !heap.reaches(object, object),
  };
}
