// Objects as boxes, and references as arrows.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ask } from '../shell/server';
import type { ObjectGraph } from '../stage/protocol';
import { type Choices, MOST_BOXES } from './folding';
import { Heap, nounOf } from './heap';
import type { Placing } from './object-layout';
import { type ObjectBox, type Picture, pictureOf } from './object-picture';
import { ObjectSvg, SMALLEST_SCALE } from './object-svg';

export interface ObjectDiagramProps {
  readonly graph: ObjectGraph;
  /** What has changed since this is marked. */
  readonly before?: ObjectGraph;
  /** The id of an object. */
  readonly selected?: number;
  readonly onSelect?: (id: number) => void;
}

export function ObjectDiagram(props: ObjectDiagramProps): JSX.Element {
  const { graph, before, selected, onSelect } = props;
  const [choices, setChoices] = useState<Choices>(new Map());
  const [isFitted, setFitted] = useState(false);
  const heap = useMemo(() => new Heap(graph, before), [graph, before]);
  const wanted = useMemo(() => pictureOf(heap, choices), [heap, choices]);
  const { picture, placing, error } = usePlacing(wanted);
  const [scroller, room] = useRoom();
  const opened = useRef<number>(undefined);
  useEffect(() => {
    const box = scroller.current?.querySelector(`[data-object="${opened.current}"]`);
    box?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (box) opened.current = undefined;
  }, [picture]);

  const choose = (ids: readonly number[], isOpen: boolean): void =>
    setChoices(new Map([...choices, ...ids.map((id) => [heap.pathTo(id), isOpen] as const)]));
  const { boxes = [], values = [] } = picture ?? {};
  const open = new Set(boxes.map(({ object }) => object));
  const slots = boxes.flatMap(({ content }) => content.slots);
  const folded = slots.flatMap(({ target }) => (target && !open.has(target) ? [target.id] : []));
  const unnamed = boxes.filter(({ variables }) => variables.length === 0);
  const deepest = Math.max(...unnamed.map(({ depth }) => depth));
  const last = unnamed.filter(({ depth }) => depth === deepest).map(({ object }) => object.id);
  const canOpen = folded.length > 0 && boxes.length < MOST_BOXES;

  return (
    <figure class="dg dg-objects" aria-busy={picture !== wanted && !error}>
      {error && <p class="notice warn">{error}</p>}
      <div class="dg-tools">
        {values.map((value) => (
          <code>{value}</code>
        ))}
        {slots.some(({ isChanged }) => isChanged) && <span class="dg-key">changed</span>}
        {(folded.length > 0 || last.length > 0) && (
          <span class="dg-buttons">
            <button
              type="button"
              aria-disabled={last.length === 0}
              onClick={() => choose(last, false)}
            >
              Fold a level
            </button>
            <button type="button" aria-disabled={!canOpen} onClick={() => choose(folded, true)}>
              Open a level
            </button>
            {placing && placing.width * SMALLEST_SCALE > room && (
              <button type="button" aria-pressed={isFitted} onClick={() => setFitted(!isFitted)}>
                Fit
              </button>
            )}
          </span>
        )}
      </div>
      <div class="dg-scroll" ref={scroller} tabindex={0} role="group" aria-label="Object diagram">
        {picture && placing && boxes.length > 0 && (
          <ObjectSvg
            {...{ picture, placing, isFitted, selected, onSelect }}
            onToggle={(id, isOpen) => {
              if (isOpen) opened.current = id;
              choose([id], isOpen);
            }}
          />
        )}
        {picture && boxes.length === 0 && <p class="quiet">No variable holds an object.</p>}
      </div>
      {(picture?.isCut || boxes.length >= MOST_BOXES) && (
        <p class="quiet">There are more objects than one picture can show.</p>
      )}
      {boxes.length > 0 && (
        <details class="dg-words">
          <summary>In words</summary>
          <ul>
            {boxes.map((box) => (
              <li>{sentenceOf(box, boxes)}</li>
            ))}
          </ul>
        </details>
      )}
    </figure>
  );
}

/** The last picture stays until the next has been placed. */
function usePlacing(wanted: Picture): { picture?: Picture; placing?: Placing; error?: string } {
  const [placed, setPlaced] = useState<ReturnType<typeof usePlacing>>({});
  useLayoutEffect(() => {
    let isWanted = true;
    ask('diagrams/objects', wanted.sketch).then(
      (placing) => isWanted && setPlaced({ picture: wanted, placing }),
      (error: Error) => isWanted && setPlaced({ error: error.message }),
    );
    return () => void (isWanted = false);
  }, [wanted]);
  return placed;
}

function useRoom(): [{ current: HTMLDivElement | null }, number] {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(Infinity);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect.width));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, room];
}

function sentenceOf(box: ObjectBox, boxes: readonly ObjectBox[]): string {
  const { object, path, variables, isNew, sharing, content } = box;
  const fields = content.slots.map((slot) => {
    const home = boxes.find((other) => other.object === slot.target)?.path ?? slot.path;
    const name = slot.path.slice(path.length).replace(/^\./, '');
    return home === slot.path ? `${name} is ${slot.hint}` : `${name} is the same as ${home}`;
  });
  const names = variables.map(({ name }) => name).join(' and ') || path;
  const facts = [nounOf(object), isNew && 'new', sharing].filter(Boolean).join(', ');
  return `${names} (${facts}): ${fields.join('; ') || 'empty'}.`;
}
