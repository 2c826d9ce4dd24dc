// A word, and the orders that the student's code has put it in.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardProps } from '../table-top';
import { Entry, Tile } from './parts';
import type { Move, Row, RowsView } from './view';

type Props = Required<BoardProps<RowsView, Move>>;

/** Wrong code may give a text of any length. */
const MOST_TILES = 12;

export function RowsBoard({ view, onMove }: Props): JSX.Element {
  const [vector, setVector] = useState<number[]>([]);
  const { kind, word, rows } = view;
  const send = (move: Move): void => {
    setVector([]);
    onMove(move);
  };
  const source = word.split('').map((letter, position) => {
    const content = (
      <>
        <Tile tile={{ letter }} name={`${letter}, position ${position}`} />
        <small aria-hidden="true">{position}</small>
      </>
    );
    return kind === 'rearrange' ? (
      <button onClick={() => setVector([...vector, position])}>{content}</button>
    ) : (
      <span>{content}</span>
    );
  });

  return (
    <>
      <div class="tiles-controls">
        {kind === 'rearrange' && (
          <>
            <output aria-label="The vector">[{vector.join(', ')}]</output>
            <button class="primary" onClick={() => send({ kind: 'vector', vector })}>
              Apply
            </button>
            <button onClick={() => setVector([])}>Clear</button>
          </>
        )}
        {kind === 'permute' && (
          <>
            <button class="primary" onClick={() => send({ kind: 'next' })}>
              Next element
            </button>
            <button onClick={() => send({ kind: 'rest' })}>Loop over the rest</button>
          </>
        )}
        {kind === 'table' &&
          [1, 2, 3, 4].map((length) => (
            <button
              aria-pressed={length === view.length}
              onClick={() => send({ kind: 'length', length })}
            >
              r = {length}
            </button>
          ))}
      </div>
      <div class="tiles-felt" style={{ '--letters': word.length || 1 }}>
        <div class="tiles-line source">{source}</div>
        {rows.length > 0 && (
          <ol class="tiles-rows" aria-label="Orders">
            {rows.map((row, at) => (
              <RowOfTiles row={row} index={kind === 'rearrange' ? undefined : at} />
            ))}
          </ol>
        )}
      </div>
      {kind !== 'table' && (
        <Entry
          label="Another word"
          action="Use it"
          maxLength={kind === 'permute' ? 5 : 7}
          onEnter={(text) => send({ kind: 'text', text })}
        />
      )}
    </>
  );
}

function RowOfTiles({ row, index }: { row: Row; index?: number }): JSX.Element {
  const { letters = '', used = Infinity } = row;
  return (
    <li data-word={row.isWord || undefined}>
      <span class="tiles-word">
        {[...letters].slice(0, MOST_TILES).map((letter, at) => (
          <span data-unused={at >= used || undefined}>
            <Tile tile={{ letter }} />
          </span>
        ))}
      </span>
      <span class="unseen">{used === 0 ? 'not picked' : letters.slice(0, used)}</span>
      <code>
        {index !== undefined && `${index}: `}
        {row.vector}
      </code>
      {row.isWord && <b>a word</b>}
    </li>
  );
}
