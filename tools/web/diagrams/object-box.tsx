// Measures one object's box: where each name and each slot goes.
import type { ShownObject } from '../stage/protocol';
import { type Field, type Heap, hopText, nounOf } from './heap';

export const ROW = 22;
export const HEAD = 26;
export const PAD = 8;
const INDEX_ROW = 14;
const WIDEST_STRIP = 340;
const LONGEST_VALUE = 28;

const LARGEST_GRID = 16;

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Label extends Point {
  readonly text: string;
  readonly look: 'name' | 'index' | 'note';
  readonly isChanged?: boolean;
}

export interface Slot extends Point {
  readonly width: number;
  readonly path: string;
  readonly text: string;
  /** The whole value, and what it was before. */
  readonly hint: string;
  readonly target?: ShownObject;
  readonly isChanged: boolean;
  readonly isInGrid?: boolean;
}

export interface Block {
  readonly width: number;
  readonly height: number;
  readonly labels: readonly Label[];
  readonly slots: readonly Slot[];
}

/** In the fixed-width font of diagrams.css, where East Asian characters take two places. */
export function widthOf(text: string, fontSize = 12): number {
  return Math.ceil(text.replace(/[\u2e80-\ud7ff\uff00-\uff60]/g, '..').length * fontSize * 0.605);
}

export class Measurer {
  constructor(
    private readonly heap: Heap,
    private readonly isOpen: (object: ShownObject) => boolean,
  ) {}

  contentOf(object: ShownObject): Block {
    const { fields, kind, more = 0 } = object;
    if (fields.length === 0)
      return note(kind === 'instance' ? 'no fields' : `empty ${nounOf(object)}`);
    const isList = kind === 'array' || kind === 'set';
    if (isList && fields.every(({ value }) => 'text' in value)) {
      return withRest(this.strip(object), more);
    }
    const grid = this.gridRows(object);
    if (grid) return this.grid(grid);
    return withRest(this.rows(object, fields), more);
  }

  private rows(holder: ShownObject, fields: readonly Field[]): Block {
    const names = fields.map(({ name }) => cut(name, LONGEST_VALUE));
    const left = Math.max(0, ...names.map((name) => widthOf(name))) + PAD;
    const values = fields.map((field) => {
      const held = this.heap.objectOf(field.value);
      return held && this.heap.isInline(held) ? this.contentOf(held) : this.slot(holder, field);
    });
    const widest = Math.max(0, ...values.map((value) => ('path' in value ? value.width : 0)));
    return stack(
      values.map((value, index) => {
        const isSlot = 'path' in value;
        const block = isSlot ? blockOf([{ ...value, width: widest }]) : value;
        const isChanged = this.heap.formerly(holder, fields[index]) !== undefined;
        const y = block.slots[0]?.y ?? 0;
        const label = { x: left - PAD, y, text: names[index], look: 'name', isChanged } as const;
        const placed = moved(block, left, 0);
        const height = block.height + (isSlot ? 0 : 4);
        return { ...placed, height, labels: [label, ...placed.labels] };
      }),
    );
  }

  /** Primitives side by side, under their indices. */
  private strip(holder: ShownObject): Block {
    const slots = holder.fields.map((field) => this.slot(holder, field));
    const width = Math.max(...slots.map((slot) => slot.width));
    const perLine = Math.max(1, Math.floor(WIDEST_STRIP / width));
    const hasIndices = holder.kind === 'array';
    const placed = slots.map((slot, index) => ({
      ...slot,
      width,
      x: (index % perLine) * width,
      y: Math.floor(index / perLine) * (ROW + (hasIndices ? INDEX_ROW : 0)),
    }));
    if (!hasIndices) return blockOf(placed);
    const labels = placed.map(({ x, y }, index) =>
      indexLabel(holder.fields[index].name, x + width / 2, y - INDEX_ROW),
    );
    return moved({ ...blockOf(placed), labels }, 0, INDEX_ROW);
  }

  /** The rows of an array of arrays, if they are alike and none is shared. */
  private gridRows({ kind, fields, more }: ShownObject): ShownObject[] | undefined {
    const rows = fields.flatMap(({ value }) => this.heap.objectOf(value) ?? []);
    const isRow = (row: ShownObject): boolean =>
      row.kind === 'array' &&
      this.heap.isInline(row) &&
      row.fields.length === rows[0].fields.length &&
      row.fields.length > 0 &&
      row.fields.length <= LARGEST_GRID &&
      this.heap.partsOf(row).length === 1;
    const isWhole = kind === 'array' && !more && rows.length === fields.length;
    return isWhole && rows.length > 1 && rows.every(isRow) ? rows : undefined;
  }

  private grid(rows: readonly ShownObject[]): Block {
    const cells = rows.map((row) => row.fields.map((field) => this.slot(row, field)));
    const names = cells.flat().flatMap(({ target }) => (target ? [nounOf(target)] : []));
    const family = sharedWords(names);
    const textOf = ({ target, text }: Slot): string =>
      cut(target ? nounOf(target).slice(family.length) : text, 7);
    const width = Math.max(ROW, ...cells.flat().map((cell) => widthOf(textOf(cell), 11) + 6));
    const slots = cells.flatMap((row, down) =>
      row.map((cell, across) => {
        const place = { x: across * width, y: down * ROW };
        return { ...cell, ...place, width, text: textOf(cell), isInGrid: true };
      }),
    );
    const labels = [
      ...cells[0].map((_, across) => indexLabel(across, (across + 0.5) * width, -INDEX_ROW)),
      ...cells.map((_, down) => indexLabel(down, -9, down * ROW + 5)),
    ];
    return moved({ ...blockOf(slots), labels }, 16, INDEX_ROW);
  }

  private slot(holder: ShownObject, field: Field): Slot {
    const { heap } = this;
    const target = heap.objectOf(field.value);
    const isFolded = target !== undefined && !this.isOpen(target);
    const whole = target ? this.previewOf(target) : heap.textOf(field.value);
    const hasRoom = isFolded && holder.kind === 'array';
    const text = cut(hasRoom ? whole : heap.textOf(field.value), LONGEST_VALUE);
    const was = heap.formerly(holder, field);
    return {
      x: 0,
      y: 0,
      width: Math.max(ROW + 2, widthOf(text) + (target ? 28 : 12)),
      path: heap.pathTo(holder.id) + hopText({ holder, name: field.name }),
      text,
      hint: was === undefined ? whole : `${whole} (was ${was})`,
      target,
      isChanged: was !== undefined || (isFolded && heap.hasChanged(target)),
    };
  }

  private previewOf(object: ShownObject): string {
    const texts = object.fields.flatMap(({ value }) => ('text' in value ? [value.text] : []));
    return [nounOf(object), ...texts.filter((text) => text !== 'null').slice(0, 8)].join(' ');
  }
}

/** The words that several class names start with, such as `Chess`. */
function sharedWords(names: readonly string[]): string {
  const starts = [...(names[0] ?? '').matchAll(/(?<=.)\p{Lu}/gu)].map(({ index }) => index);
  const isShared = (start: string): boolean =>
    names.every((name) => name.startsWith(start) && name !== start);
  return starts.map((end) => names[0].slice(0, end)).findLast(isShared) ?? '';
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

function indexLabel(index: string | number, x: number, y: number): Label {
  return { x, y, text: String(index), look: 'index' };
}

function note(text: string): Block {
  const labels = [{ x: 0, y: 0, text, look: 'note' } as const];
  return { width: widthOf(text, 11), height: ROW, labels, slots: [] };
}

function withRest(block: Block, more: number): Block {
  return more > 0 ? stack([block, note(`and ${more} more`)]) : block;
}

function blockOf(slots: readonly Slot[]): Block {
  const width = Math.max(...slots.map((slot) => slot.x + slot.width));
  return { width, height: Math.max(...slots.map(({ y }) => y)) + ROW, labels: [], slots };
}

export function moved({ width, height, labels, slots }: Block, x: number, y: number): Block {
  const move = <Item extends Point>(item: Item): Item => ({
    ...item,
    x: item.x + x,
    y: item.y + y,
  });
  return { width: width + x, height: height + y, labels: labels.map(move), slots: slots.map(move) };
}

function stack(blocks: readonly Block[]): Block {
  let height = 0;
  const placed = blocks.map((block) => moved(block, 0, (height += block.height) - block.height));
  return {
    width: Math.max(0, ...blocks.map(({ width }) => width)),
    height,
    labels: placed.flatMap(({ labels }) => labels),
    slots: placed.flatMap(({ slots }) => slots),
  };
}
