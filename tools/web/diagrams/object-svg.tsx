// Draws a placed picture of objects.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nounOf } from './heap';
import { HEAD, type Label, PAD, ROW, type Slot } from './object-box';
import type { Placing } from './object-layout';
import { type ObjectBox, type Picture, VARIABLE_ROOM } from './object-picture';

/** A picture shrinks this far by itself, and then scrolls. */
export const SMALLEST_SCALE = 0.8;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

interface Props {
  readonly picture: Picture;
  readonly placing: Placing;
  readonly isFitted: boolean;
  readonly selected?: number;
  readonly onSelect?: (id: number) => void;
  readonly onToggle: (id: number, isOpen: boolean) => void;
}

export function ObjectSvg(props: Props): JSX.Element {
  const { picture, placing, isFitted, selected, onSelect, onToggle } = props;
  const { width, height } = placing;
  const [pointedAt, setPointedAt] = useState<number>();
  const open = new Set(picture.boxes.map(({ object }) => object));
  const named = new Set(picture.boxes.filter(({ top }) => top > 0).map(({ object }) => object));
  // The buttons share one tab stop, and the arrow keys move among them.
  let buttons = 0;
  const button = (label: string, onClick: () => void): object => ({
    role: 'button',
    tabindex: buttons++ === 0 ? 0 : -1,
    'aria-label': label,
    onClick,
  });

  const slotSvg = (slot: Slot): JSX.Element => {
    const { target, path } = slot;
    const isOpen = target !== undefined && open.has(target);
    const toggle = target &&
      !named.has(target) && {
        ...button(`${path}: ${slot.hint}`, () => onToggle(target.id, !isOpen)),
        'aria-expanded': isOpen,
      };
    return <g key={path}>{slotParts(slot, isOpen, toggle || undefined)}</g>;
  };
  const boxSvg = (box: ObjectBox, index: number): JSX.Element => {
    const { object, top, content } = box;
    const { x, y } = placing.places[index];
    const choice = onSelect &&
      object.kind === 'instance' && {
        ...button(`Choose ${box.path}, ${nounOf(object)}`, () => onSelect(object.id)),
        'aria-pressed': object.id === selected,
      };
    return (
      <g
        key={object.id}
        data-object={object.id}
        class={classes('dg-object', {
          'dg-collection': object.kind !== 'instance',
          'dg-shared': box.standsOut,
          'dg-chosen': object.id === selected,
        })}
        transform={`translate(${x} ${y + top})`}
        onPointerEnter={() => setPointedAt(object.id)}
        onPointerLeave={() => setPointedAt(undefined)}
      >
        <rect class="dg-body" width={box.width} height={box.height} rx={6} />
        <path
          class="dg-head"
          d={`M0 ${HEAD}V6q0 -6 6 -6H${box.width - 6}q6 0 6 6V${HEAD}z`}
          {...choice}
        />
        <g aria-hidden="true">
          {headParts(box)}
          {content.labels.map(labelSvg)}
          <text class="dg-small dg-sharing" x={PAD} y={box.height - 8}>
            {box.sharing}
          </text>
          <rect class="dg-frame" width={box.width} height={box.height} rx={6} />
        </g>
        {content.slots.map(slotSvg)}
      </g>
    );
  };

  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      style={{ width: `${width}px`, minWidth: `${isFitted ? 0 : width * SMALLEST_SCALE}px` }}
      onKeyDown={onKey}
    >
      {picture.boxes.map(boxSvg)}
      {picture.arrows.map(({ from, to, slot }, index) => {
        const { start, line, head } = placing.arrows[index];
        const isLit = pointedAt === from.object.id || pointedAt === to.object.id;
        const looks = { 'dg-shared': to.standsOut, 'dg-lit': isLit };
        return (
          <g key={slot.path} class={classes('dg-reference', looks)} data-to={to.object.id}>
            <circle cx={start.x} cy={start.y} r={3} />
            <path class="dg-line" d={line} />
            <path d={head} />
          </g>
        );
      })}
    </svg>
  );
}

function headParts({ object, width, variables, isNew }: ObjectBox): JSX.Element {
  return (
    <>
      <text class="dg-title" x={PAD} y={18}>
        {nounOf(object)}
      </text>
      {isNew && (
        <text class="dg-small dg-right dg-new" x={width - PAD} y={17}>
          new
        </text>
      )}
      {variables.map(({ name, x, width }) => (
        <g class="dg-variable" transform={`translate(${x + width / 2} ${-VARIABLE_ROOM})`}>
          <rect x={-width / 2} width={width} height={20} rx={10} />
          <path d={`M-0.7 20h1.4v6H4L0 ${VARIABLE_ROOM}L-4 26H-0.7z`} />
          <text class="dg-centred" y={14}>
            {name}
          </text>
        </g>
      ))}
    </>
  );
}

function slotParts(slot: Slot, isOpen: boolean, button?: object): JSX.Element {
  const { x, y, width, text, target, isInGrid } = slot;
  const isFolded = target !== undefined && !isOpen;
  const isLeft = target !== undefined && !isInGrid;
  // The next slot would paint over its outline.
  const inset = slot.isChanged ? 1 : 0;
  const looks = { 'dg-changed': slot.isChanged, 'dg-folded': isFolded };
  return (
    <>
      <rect
        class={classes('dg-slot', looks)}
        x={x + inset}
        y={y + inset}
        width={width - 2 * inset}
        height={ROW - 2 * inset}
        {...(button ?? { 'aria-hidden': true })}
      >
        <title>{slot.hint}</title>
      </rect>
      <text
        aria-hidden="true"
        class={classes('', {
          'dg-centred': !isLeft,
          'dg-cell': isInGrid,
          'dg-quiet': isOpen || text === 'null' || text === 'undefined',
          'dg-strong': slot.isChanged,
        })}
        x={x + (isLeft ? 6 : width / 2)}
        y={y + 15}
      >
        {text}
      </text>
      {isFolded && isLeft && <path class="dg-plus" d={`M${x + width - 14} ${y + 11}h8m-4 -4v8`} />}
    </>
  );
}

function labelSvg({ x, y, text, look, isChanged }: Label): JSX.Element {
  const name = { name: 'dg-right', index: 'dg-index dg-centred', note: 'dg-small' }[look];
  return (
    <text
      class={classes(name, { 'dg-strong': isChanged })}
      x={x}
      y={y + (look === 'index' ? 10 : 15)}
    >
      {text}
    </text>
  );
}

function onKey(event: KeyboardEvent): void {
  const buttons = [
    ...(event.currentTarget as Element).querySelectorAll<SVGElement>('[role=button]'),
  ];
  const current = event.target as SVGElement;
  if (event.key === 'Enter' || event.key === ' ') {
    current.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  } else if (Object.hasOwn(STEPS, event.key)) {
    buttons[buttons.indexOf(current) + STEPS[event.key]]?.focus();
  } else return;
  event.preventDefault();
}

function classes(always: string, optional: Record<string, boolean | undefined>): string {
  return [always, ...Object.keys(optional).filter((name) => optional[name])].join(' ').trim();
}
