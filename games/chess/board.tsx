// Draws what the student's classes report, and hands them every move that is tried.
import type { Promotion } from '@kata/chess/types';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isMarkedOn, type Square, Squares } from '../board-kit';
import { Slide } from '../slide';
import type { BoardProps } from '../table-top';
import { Chessman, colorOf, nameOf } from './chessman';
import type { Carry, ChessMove, ChessView } from './view';

const FILES = [...'abcdefgh'];
const RANKS = [...'87654321'];
const TRAY = [...'KQRBNPkqrbnp.'];
const PROMOTIONS: Record<Promotion, string> = { queen: 'Q', rook: 'R', bishop: 'B', knight: 'N' };
/** What a failure draws in place of a piece. */
const FAULTS: Partial<Record<string, string>> = {
  '!': 'your piece goes here, but must not',
  '?': 'your piece should go here, but does not',
};

const squareAt = (row: number, column: number): string => FILES[column] + RANKS[row];
const placeOf = ([file, rank]: string): { row: number; column: number } => ({
  row: RANKS.indexOf(rank),
  column: FILES.indexOf(file),
});
const shadeOf = (row: number, column: number): string => ((row + column) % 2 ? 'dark' : 'light');

export function Board({ view, onMove }: BoardProps<ChessView, ChessMove>): JSX.Element {
  const [held, setHeld] = useState<{ square: string; symbol: string }>();
  const [tool, setTool] = useState<string>();
  const [promoting, setPromoting] = useState<Carry>();
  const { offers = [], last, check } = view ?? {};
  const symbolOn = (square: string): string => {
    const { row, column } = placeOf(square);
    return view?.cells[row]?.[column] ?? '.';
  };
  const from = held && symbolOn(held.square) === held.symbol ? held.square : undefined;

  function pick(to: string): void {
    if (!view || view.isOver) return;
    const symbol = symbolOn(to);
    if (tool) onMove({ put: tool, on: to });
    else if (from && view.promotions?.includes(from + to)) setPromoting({ from, to });
    else if (from && from !== to) onMove({ from, to });
    // A move onto the same side is tried like any other, and also chooses that piece.
    const isChoice = !from || (from !== to && colorOf(symbol) === colorOf(symbolOn(from)));
    setHeld(isChoice && !tool && symbol !== '.' ? { square: to, symbol } : undefined);
    setTool(undefined);
  }

  function square(row: number, column: number): Square {
    const name = squareAt(row, column);
    const symbol = symbolOn(name);
    const isTarget = !!from && offers.includes(from + name);
    const isLast = name === last?.from || name === last?.to;
    const notes = [name === check && 'in check', isTarget && 'can go here', isLast && 'last move'];
    const man = symbol !== '.' && <Chessman symbol={symbol} />;
    return {
      label: [name, wordsFor(symbol), ...notes].filter(Boolean).join(', '),
      class: [
        shadeOf(row, column),
        isLast && 'is-last',
        name === check && 'is-check',
        isTarget && (man ? 'is-prey' : 'is-target'),
      ]
        .filter(Boolean)
        .join(' '),
      content:
        name === last?.to ? <Slide path={[last.from, last.to].map(placeOf)}>{man}</Slide> : man,
      isSelected: name === from,
      isTry: from ? isTarget : offers.some((offer) => offer.startsWith(name)),
    };
  }

  return (
    <div class={view?.hasTray ? 'chess with-tray' : 'chess'}>
      <Squares
        label="Chess board"
        class="chess-board"
        rows={8}
        columns={8}
        rowLabels={RANKS}
        columnLabels={FILES}
        square={square}
        onPick={(row, column) => pick(squareAt(row, column))}
      />
      {view?.hasTray && (
        <Tray
          tool={tool}
          onPick={(symbol) => {
            setTool(symbol === tool ? undefined : symbol);
            setHeld(undefined);
          }}
        />
      )}
      {view?.warning && <p class="notice warn">{view.warning}</p>}
      {promoting && (
        <PromotionChoice
          isWhite={colorOf(symbolOn(promoting.from)) === 'white'}
          onClose={(promotion) => {
            if (promotion) onMove({ ...promoting, promotion });
            setPromoting(undefined);
          }}
        />
      )}
    </div>
  );
}

function Tray({ tool, onPick }: { tool?: string; onPick(symbol: string): void }): JSX.Element {
  const task = tool === '.' ? 'to clear' : `for the ${nameOf(tool ?? '')}`;
  return (
    <>
      <Squares
        label="Tray"
        class="chess-tray"
        rows={1}
        columns={TRAY.length}
        square={(_, index) => ({
          label: TRAY[index] === '.' ? 'Clear a square' : `Add a ${nameOf(TRAY[index])}`,
          content:
            TRAY[index] === '.' ? (
              <svg class="chess-cross" viewBox="0 0 100 100" aria-hidden="true">
                <path d="M32 32l36 36m0-36L32 68" />
              </svg>
            ) : (
              <Chessman symbol={TRAY[index]} />
            ),
          isSelected: TRAY[index] === tool,
        })}
        onPick={(_, index) => onPick(TRAY[index])}
      />
      <p class="chess-hint quiet" aria-live="polite">
        {tool && `Choose a square ${task}.`}
      </p>
    </>
  );
}

interface ChoiceProps {
  readonly isWhite: boolean;
  onClose(promotion?: Promotion): void;
}

function PromotionChoice({ isWhite, onClose }: ChoiceProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      class="chess-promotion card"
      aria-labelledby="chess-promotion"
      ref={dialog}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue as Promotion)}
    >
      <h2 id="chess-promotion">What does the pawn become?</h2>
      <div>
        {Object.entries(PROMOTIONS).map(([name, letter]) => (
          <button data-try="" onClick={() => dialog.current?.close(name)}>
            <Chessman symbol={isWhite ? letter : letter.toLowerCase()} />
            {name}
          </button>
        ))}
      </div>
      <button onClick={() => dialog.current?.close()}>Cancel</button>
    </dialog>
  );
}

export function Position({ board }: { board: DrawnBoard }): JSX.Element {
  const { cells, rowLabels, columnLabels } = board;
  // Such cells are the words of a picture, and its labels are among them.
  if (cells.some((row) => row.length !== cells[0].length))
    return <pre>{board.lines.join('\n')}</pre>;
  const square = (row: number, column: number): Square | undefined => {
    const symbol = cells[row][column];
    if (symbol === '') return undefined;
    const name = rowLabels && columnLabels && columnLabels[column] + rowLabels[row];
    return {
      label: `${name ?? `row ${row}, column ${column}`}, ${wordsFor(symbol)}`,
      class: shadeOf(row, column),
      content: symbol !== '.' && <Chessman symbol={symbol} />,
      isMarked: isMarkedOn(board, row, column) && !FAULTS[symbol],
    };
  };
  return (
    <Squares
      label={board.title ?? 'Position'}
      class="chess-board"
      rows={cells.length}
      columns={cells[0].length}
      rowLabels={rowLabels}
      columnLabels={columnLabels}
      square={square}
    />
  );
}

function wordsFor(symbol: string): string {
  return symbol === '.' ? 'empty' : (nameOf(symbol) ?? FAULTS[symbol] ?? symbol);
}
