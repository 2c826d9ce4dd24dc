// Connect Four in the browser. The discs fall behind a frame, which is drawn by board.css.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isMarkedOn, type Square, Squares } from '../board-kit';
import type { BoardProps } from '../table-top';
import type { View } from './view';

const NO_GAME: View = { slots: Array(7).fill(Array(6).fill(' ')), open: [] };

export function Board({ view = NO_GAME, onMove }: BoardProps<View, number>): JSX.Element {
  const { slots, next, open, line = [], oddValue } = view;
  const rows = slots[0].length;
  const [aim, setAim] = useState<number>();
  const aimAt = ({ target }: Event): void => {
    const column = (target as Element).closest<HTMLElement>('.square')?.dataset.column;
    setAim(column === undefined ? undefined : Number(column));
  };

  const square = (fromTop: number, column: number): Square => {
    const row = rows - 1 - fromTop;
    const mark = slots[column][row];
    const hasRoom = open?.includes(column) ?? true;
    const isLanding = hasRoom && row === slots[column].indexOf(' ');
    const isInLine = line.includes(`${column},${row}`);
    const isAimed = column === aim && hasRoom && (next === 'X' || next === 'O');
    return {
      label: labelOf(column, row, mark) + (isInLine ? ', in the winning line' : ''),
      class: isInLine ? 'c4-in-line' : isAimed && isLanding ? 'c4-landing' : '',
      isTry: isLanding,
      content: (
        <>
          {mark !== ' ' && <Disc key={mark} mark={mark} fall={fromTop + 1} />}
          {fromTop === 0 && isAimed && (
            <span key="held" class="c4-held">
              <Disc mark={next} />
            </span>
          )}
        </>
      ),
    };
  };

  return (
    <div
      class="c4-live"
      onPointerOver={aimAt}
      onFocusIn={aimAt}
      onPointerLeave={() => setAim(undefined)}
      onFocusOut={() => setAim(undefined)}
    >
      <Squares
        label="Connect Four"
        class={line.length > 0 ? 'c4 c4-won' : 'c4'}
        rows={rows}
        columns={slots.length}
        rowLabels={slots[0].map((_, index) => `${rows - 1 - index}`)}
        columnLabels={slots.length > 1 ? slots.map((_, column) => `${column}`) : undefined}
        square={square}
        onPick={(_, column) => onMove(column)}
      />
      {oddValue !== undefined && (
        <p class="notice warn">
          A ? is a slot for which <code>getDisc</code> gave <code>{oddValue}</code>, and not{' '}
          <code>'X'</code>, <code>'O'</code> or <code>' '</code>.
        </p>
      )}
    </div>
  );
}

export function Position({ board }: { board: DrawnBoard }): JSX.Element {
  const { cells, rowLabels, columnLabels } = board;
  // What `display()` drew has no labels, and is judged letter by letter.
  if (!columnLabels) return <pre class="c4-display">{board.lines.join('\n')}</pre>;
  return (
    <Squares
      label={board.title ?? 'The position'}
      class="c4"
      rows={cells.length}
      columns={columnLabels.length}
      rowLabels={rowLabels}
      columnLabels={columnLabels}
      square={(row, column) => {
        const mark = cells[row][column].replace('.', ' ');
        return {
          label: labelOf(column, cells.length - 1 - row, mark),
          content: mark !== ' ' && <Disc mark={mark} />,
          isMarked: isMarkedOn(board, row, column),
        };
      }}
    />
  );
}

/** X is red with a cross, and O is yellow with a ring. `fall` is in slots. */
function Disc({ mark, fall }: { mark: string; fall?: number }): JSX.Element {
  const kind = /^[xo]$/i.test(mark) ? mark.toLowerCase() : 'odd';
  return (
    <svg
      class={`c4-disc c4-${kind} ${fall ? 'c4-falling' : ''}`}
      style={fall ? { '--fall': fall } : undefined}
      viewBox="-50 -50 100 100"
      aria-hidden="true"
    >
      <circle class="c4-rim" r="44" />
      <circle class="c4-face" r="32" />
      {kind === 'x' && <path class="c4-sign" d="M-13-13 13 13M13-13-13 13" />}
      {kind === 'o' && <circle class="c4-sign" r="15" />}
      {kind === 'odd' && (
        <path class="c4-sign" d="M-11-10C-11-24 12-24 12-10 12-2 0-3 0 6M0 19v.1" />
      )}
    </svg>
  );
}

function labelOf(column: number, row: number, mark: string): string {
  return `column ${column}, row ${row}, ${mark === ' ' ? 'empty' : mark}`;
}
