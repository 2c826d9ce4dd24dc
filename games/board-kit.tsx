// A grid of squares for any kata's board. board-kit.css says how to style it.
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface Square {
  /** For a screen reader: `e4, white pawn`. */
  readonly label: string;
  /** An `<svg>` fills the square. */
  readonly content?: ComponentChildren;
  readonly class?: string;
  readonly isSelected?: boolean;
  /** One to look at, such as a wrong square of a failure. */
  readonly isMarked?: boolean;
  /** Whether a legal move would pick it next. Tests and the benchmark find it by `data-try`. */
  readonly isTry?: boolean;
}

export interface SquaresProps {
  readonly label: string;
  readonly rows: number;
  readonly columns: number;
  readonly class?: string;
  readonly rowLabels?: readonly string[];
  readonly columnLabels?: readonly string[];
  /** Row 0 is on top. `undefined` leaves a gap. */
  readonly square: (row: number, column: number) => Square | undefined;
  /** Without it, the grid is a picture. */
  readonly onPick?: (row: number, column: number) => void;
}

interface Place {
  readonly row: number;
  readonly column: number;
}

export function Squares(props: SquaresProps): JSX.Element {
  const { label, rows, columns, rowLabels, columnLabels, onPick } = props;
  const grid = upTo(rows).map((row) => upTo(columns).map((column) => props.square(row, column)));
  const places = grid.flatMap((line, row) =>
    line.flatMap((square, column) => (square ? [{ row, column }] : [])),
  );
  const [visited, setVisited] = useState<Place>();
  const tabStop =
    places.find(({ row, column }) => row === visited?.row && column === visited.column) ??
    places.find(({ row, column }) => grid[row][column]?.isTry) ??
    places[0];

  const controlsOf = (place: Place, square: Square): HTMLAttributes<HTMLDivElement> => ({
    role: 'gridcell',
    tabIndex: place.row === tabStop.row && place.column === tabStop.column ? 0 : -1,
    'aria-label': labelOf(square),
    'aria-selected': square.isSelected ? true : undefined,
    onFocus: () => setVisited(place),
    onClick: () => onPick?.(place.row, place.column),
    onKeyDown(event) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const isPick = event.key === 'Enter' || event.key === ' ';
      const next = isPick ? place : placeAfter(event.key, place, places);
      if (!next) return;
      event.preventDefault();
      if (isPick && !event.repeat) onPick?.(place.row, place.column);
      const all = event.currentTarget.closest('.squares-grid')?.children;
      (all?.[next.row].children[next.column] as HTMLElement).focus();
    },
  });

  return (
    <div class={`squares ${props.class ?? ''}`} style={{ '--rows': rows, '--columns': columns }}>
      {rowLabels && <Labels side="rows" labels={rowLabels} />}
      <div
        class="squares-grid"
        role={onPick ? 'grid' : 'img'}
        aria-label={onPick ? label : inWords(label, grid.flat())}
      >
        {grid.map((line, row) => (
          <div class="squares-row" role={onPick && 'row'}>
            {line.map((square, column) =>
              square ? (
                <div
                  class={classOf(square)}
                  data-row={row}
                  data-column={column}
                  data-try={square.isTry ? '' : undefined}
                  {...(onPick && controlsOf({ row, column }, square))}
                >
                  {square.content}
                  <span class="square-ring" />
                </div>
              ) : (
                <div class="square-gap" role={onPick && 'gridcell'} />
              ),
            )}
          </div>
        ))}
      </div>
      {columnLabels && <Labels side="columns" labels={columnLabels} />}
    </div>
  );
}

/** Whether a failure's board marks this square. */
export function isMarkedOn({ marks = [] }: DrawnBoard, row: number, column: number): boolean {
  return marks.some((mark) => mark.row === row && mark.column === column);
}

function Labels({ side, labels }: { side: string; labels: readonly string[] }): JSX.Element {
  return (
    <div class={`squares-labels of-${side}`} aria-hidden="true">
      {labels.map((label) => (
        <span>{label}</span>
      ))}
    </div>
  );
}

/** Where a key leads: past any gaps, and nowhere at an edge. It is `undefined` for other keys. */
function placeAfter(key: string, from: Place, places: readonly Place[]): Place | undefined {
  const inRow = places.filter(({ row }) => row === from.row);
  const distance = ({ row, column }: Place): number =>
    Math.abs(row - from.row) * places.length + Math.abs(column - from.column);
  const nearest = (among: readonly Place[]): Place =>
    among.toSorted((one, other) => distance(one) - distance(other))[0] ?? from;
  return {
    ArrowLeft: nearest(inRow.filter(({ column }) => column < from.column)),
    ArrowRight: nearest(inRow.filter(({ column }) => column > from.column)),
    ArrowUp: nearest(places.filter(({ row }) => row < from.row)),
    ArrowDown: nearest(places.filter(({ row }) => row > from.row)),
    Home: inRow[0],
    End: inRow.at(-1),
  }[key];
}

function inWords(label: string, squares: readonly (Square | undefined)[]): string {
  const told = squares.flatMap((each) => (each?.content || each?.isMarked ? [labelOf(each)] : []));
  return `${label}: ${told.join('; ') || 'empty'}`;
}

function labelOf({ label, isMarked }: Square): string {
  return isMarked ? `${label}, marked` : label;
}

function classOf(square: Square): string {
  const states = [square.isSelected && 'is-selected', square.isMarked && 'is-marked'];
  return ['square', square.class, ...states].filter(Boolean).join(' ');
}

function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
