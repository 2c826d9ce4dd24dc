import type { JSX } from 'preact';
import { isMarkedOn } from '../board-kit';
import type { BoardProps } from '../table-top';
import { DuelBoard } from './duel-board';
import { ALPHABET, describe, Entry, Keys, Tile } from './parts';
import { RowsBoard } from './rows-board';
import type { Move, PiecesView, View } from './view';

/** The last three are there to be refused. */
const KEYS = [...ALPHABET, '?', '7', 'é', 'ab'];

export function Board({ view, onMove }: BoardProps<View, Move>): JSX.Element {
  const boardOf = (shown: View): JSX.Element => {
    if (shown.kind === 'duel') return <DuelBoard view={shown} onMove={onMove} />;
    if ('rows' in shown) return <RowsBoard view={shown} onMove={onMove} />;
    return <PiecesBoard view={shown} onMove={onMove} />;
  };
  return (
    <div class="tiles">
      {view ? boardOf(view) : <div class="tiles-felt" role="img" aria-label="An empty table" />}
    </div>
  );
}

function PiecesBoard({ view, onMove }: Required<BoardProps<PiecesView, Move>>): JSX.Element {
  const send = (text: string): void => onMove({ kind: 'text', text });
  const action = view.kind === 'pieces' ? 'Make a piece' : 'Set the letter';
  return (
    <>
      <div class="tiles-felt" aria-live="polite">
        {view.tiles.length === 0 ? (
          <p>Your tiles will lie here.</p>
        ) : (
          <ul class={`tiles-loose ${view.kind}`} aria-label="On the table">
            {view.tiles.map((tile, at) => (
              <li key={view.gone + at} style={{ '--tilt': (((view.gone + at) * 5) % 7) - 3 }}>
                <Tile tile={tile} name={describe(tile)} />
                {tile.count && <small aria-hidden="true">{tile.count} in bag</small>}
              </li>
            ))}
          </ul>
        )}
      </div>
      <Keys label={action} keys={KEYS} onPick={send} />
      <Entry label="Or type anything" action={action} maxLength={12} onEnter={send} />
    </>
  );
}

/** Each cell is a tile. */
export function Position({ board }: { board: DrawnBoard }): JSX.Element {
  const words = board.cells.map((cells, row) =>
    cells
      .map((cell, column) => (isMarkedOn(board, row, column) ? `${cell} (wrong)` : cell))
      .join(' '),
  );
  return (
    <div class="tiles-felt tiles-position" role="img" aria-label={words.join('; ')}>
      {board.cells.map((cells, row) => (
        <span class="tiles-word">
          {cells.map((letter, column) => (
            <span data-wrong={isMarkedOn(board, row, column) || undefined}>
              {letter !== '' && letter !== '.' && <Tile tile={{ letter }} />}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
