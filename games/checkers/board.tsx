// Draws what the student's classes report, and hands them every move that is tried.
import type { Move, Square as Spot } from '@kata/checkers/move';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isMarkedOn, type Square, Squares } from '../board-kit';
import { Slide } from '../slide';
import type { BoardProps } from '../table-top';
import { Checker, NAMES, sideOf } from './checker';
import type { CheckersMove, CheckersView } from './view';

const NUMBERS = [...'01234567'];
const TRAY = [...'rbRB.'];

const isSame = (one: Spot, other?: Spot): boolean =>
  one.row === other?.row && one.col === other.col;
const shadeOf = (row: number, column: number): string => ((row + column) % 2 ? 'dark' : 'light');
const labelOf = (row: number, column: number, symbol: string): string =>
  `row ${row}, column ${column}, ${NAMES[symbol] ?? symbol}`;

export function Board({ view, onMove }: BoardProps<CheckersView, CheckersMove>): JSX.Element {
  const [held, setHeld] = useState<{ path: Move; symbol: string }>();
  const [chosenTool, setTool] = useState<string>();
  const { offers = [], last = [], tray } = view ?? {};
  // A bare board cannot move a piece, so it always has a tool in hand.
  const tool = chosenTool ?? (tray === 'board' ? TRAY[0] : undefined);
  const symbolOn = ({ row, col }: Spot): string => view?.cells?.[row][col] ?? '.';
  /** Where the student's own moves go on to, after this much of a path. */
  const onwardFrom = (start: Move): Spot[] =>
    offers
      .filter((offer) => start.every((spot, index) => isSame(spot, offer[index])))
      .flatMap((offer) => offer[start.length] ?? []);
  // An undo or a save may have taken away the piece in hand, or its chain.
  const isHeld = held && symbolOn(held.path[0]) === held.symbol;
  const path = isHeld && (held.path.length === 1 || onwardFrom(held.path)[0]) ? held.path : [];
  const onward = onwardFrom(path);

  function pick(spot: Spot): void {
    if (!view || view.isOver) return;
    const symbol = symbolOn(spot);
    const choice = symbol === '.' ? undefined : { path: [spot], symbol };
    const longer = [...path, spot];
    if (tool) {
      onMove({ put: tool, on: spot });
      if (tray === 'set') setTool(undefined);
    } else if (!held || path.length === 0) {
      setHeld(choice);
    } else if (isSame(spot, path.at(-1))) {
      if (path.length > 1) onMove({ path });
      setHeld(undefined);
    } else if (onwardFrom(longer).length > 0) {
      setHeld({ ...held, path: longer });
    } else {
      onMove({ path: longer });
      // A move onto the same side is tried like any other, and also chooses that piece.
      const isChoice = !isSame(spot, path[0]) && sideOf(symbol) === sideOf(held.symbol);
      setHeld(isChoice ? choice : undefined);
    }
  }

  function square(row: number, col: number): Square {
    const spot = { row, col };
    const isAmong = (spots: Move): boolean => spots.some((each) => isSame(spot, each));
    const isInHand = isSame(spot, path.at(-1));
    // In the middle of a chain, the piece is drawn where it has got to.
    const symbol = isInHand ? symbolOn(path[0]) : isAmong(path) ? '.' : symbolOn(spot);
    const trail = path.length > 1 ? path : last;
    const isTarget = path.length > 0 && isAmong(onward);
    const notes = [isTarget && 'can go here', isAmong(trail) && 'last move'];
    const man = symbol !== '.' && <Checker symbol={symbol} />;
    const hops = (trail === path ? path.slice(-2) : last).map((each) => ({
      row: each.row,
      column: each.col,
    }));
    return {
      label: [labelOf(row, col, symbol), ...notes].filter(Boolean).join(', '),
      class: [shadeOf(row, col), isAmong(trail) && 'is-last', isTarget && 'is-target']
        .filter(Boolean)
        .join(' '),
      content: isSame(spot, trail.at(-1)) ? <Slide path={hops}>{man}</Slide> : man,
      isSelected: isInHand,
      isTry: !view?.isOver && isAmong(onward),
    };
  }

  return (
    <div class={tray ? 'checkers with-tray' : 'checkers'}>
      <Squares
        label="Checkers board"
        class="checkers-board"
        rows={8}
        columns={8}
        rowLabels={NUMBERS}
        columnLabels={NUMBERS}
        square={square}
        onPick={(row, col) => pick({ row, col })}
      />
      {tray && (
        <Tray
          tool={tool}
          onPick={(symbol) => {
            setTool(symbol === tool && tray === 'set' ? undefined : symbol);
            setHeld(undefined);
          }}
        />
      )}
      <p class="checkers-hint quiet" aria-live="polite">
        {tool && `Choose a square to ${taskOf(tool)}.`}
        {path.length > 1 && 'Jump on. To try stopping here, choose the piece again.'}
      </p>
    </div>
  );
}

function taskOf(tool: string): string {
  return tool === '.' ? 'remove a piece' : `place a ${NAMES[tool]}`;
}

function Tray({ tool, onPick }: { tool?: string; onPick(symbol: string): void }): JSX.Element {
  return (
    <Squares
      label="Tray"
      class="checkers-tray"
      rows={1}
      columns={TRAY.length}
      square={(_, index) => ({
        label: taskOf(TRAY[index]),
        content:
          TRAY[index] === '.' ? (
            <svg class="checkers-cross" viewBox="0 0 100 100" aria-hidden="true">
              <path d="M32 32l36 36m0-36L32 68" />
            </svg>
          ) : (
            <Checker symbol={TRAY[index]} />
          ),
        isSelected: TRAY[index] === tool,
      })}
      onPick={(_, index) => onPick(TRAY[index])}
    />
  );
}

export function Position({ board }: { board: DrawnBoard }): JSX.Element {
  const { cells } = board;
  const square = (row: number, column: number): Square | undefined => {
    const symbol = cells[row][column];
    if (!symbol) return undefined;
    return {
      label: labelOf(row, column, symbol),
      class: shadeOf(row, column),
      content: symbol !== '.' && <Checker symbol={symbol} />,
      isMarked: isMarkedOn(board, row, column),
    };
  };
  // The numbers of a larger board would run into each other.
  const hasLabels = cells.length <= 12;
  return (
    <Squares
      label={board.title ?? 'Position'}
      class="checkers-board"
      rows={cells.length}
      columns={Math.max(...cells.map((row) => row.length))}
      rowLabels={hasLabels ? board.rowLabels : undefined}
      columnLabels={hasLabels ? board.columnLabels : undefined}
      square={square}
    />
  );
}
