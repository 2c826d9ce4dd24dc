// The rack, the word so far and the score sheet.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../table-top';
import { ALPHABET, describe, Keys, Tile } from './parts';
import type { DuelView, Move, WordView } from './view';

export function DuelBoard({ view, onMove }: Required<BoardProps<DuelView, Move>>): JSX.Element {
  /** The place of the wildcard whose letter is being chosen. */
  const [blank, setBlank] = useState<number>();
  const rack = useRef<HTMLDivElement>(null);
  const chooser = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => chooser.current?.querySelector('button')?.focus(), [blank]);

  const isLaid = (place: number): boolean => view.laid.some((tile) => tile.place === place);
  const send = (move: Move): void => {
    setBlank(undefined);
    onMove(move);
  };
  const move = (place: number, letter?: string): void => {
    // What was pressed may be about to go, and the rack stays.
    rack.current?.querySelectorAll('button')[place]?.focus();
    send({ kind: 'tile', place, letter });
  };
  const pick = (place: number): void => {
    if (view.rack[place].isWildcard && !isLaid(place)) {
      setBlank(blank === place ? undefined : place);
    } else move(place);
  };

  return (
    <>
      {view.rack.length > 0 && (
        <>
          <div class="tiles-felt">
            <div class="tiles-line laid" role="group" aria-label="Your word">
              {view.laid.map((tile) => (
                <button key={tile.place} onClick={() => move(tile.place)}>
                  <Tile tile={tile} name={`Take back ${describe(tile)}`} />
                </button>
              ))}
              {view.laid.length === 0 && <p>Pick tiles to spell a word.</p>}
            </div>
            <div class="tiles-line rack" role="group" aria-label="Your rack" ref={rack}>
              {view.rack.map((tile, place) => (
                <button
                  aria-pressed={isLaid(place)}
                  data-try={isLaid(place) || tile.isWildcard ? undefined : ''}
                  onClick={() => pick(place)}
                >
                  <Tile tile={tile} name={describe(tile)} />
                </button>
              ))}
            </div>
          </div>
          {blank !== undefined && view.rack[blank]?.isWildcard && (
            <div ref={chooser}>
              <p class="tiles-note">What does the wildcard stand for?</p>
              <Keys
                label="The wildcard's letter"
                keys={ALPHABET}
                onPick={(key) => move(blank, key)}
              />
            </div>
          )}
          <div class="tiles-controls">
            <button class="primary" onClick={() => send({ kind: 'word' })}>
              Play the word{view.laid.length > 0 && ` for ${view.score}`}
            </button>
            <button data-try="" onClick={() => send({ kind: 'pass' })}>
              Pass
            </button>
            {view.canFindWords && (
              <button onClick={() => send({ kind: 'find' })}>Ask your findWords</button>
            )}
          </div>
          <p class="tiles-note" aria-live="polite">
            {view.note}
          </p>
        </>
      )}
      <Sheet view={view} />
    </>
  );
}

function Sheet({ view }: { view: DuelView }): JSX.Element {
  return (
    <table class="tiles-sheet" aria-label="Scores">
      <thead>
        <tr>
          <th scope="col">Rack</th>
          <th scope="col">You</th>
          <th scope="col">The rival</th>
        </tr>
      </thead>
      <tbody>
        {view.rounds.map(({ yours, rivals }, at) => (
          <tr>
            <th scope="row">{at + 1}</th>
            <Played word={yours} />
            <Played word={rivals} />
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          <td>
            <b>{view.totals.yours}</b>
          </td>
          <td>
            <b>{view.totals.rivals}</b>
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

function Played({ word }: { word?: WordView }): JSX.Element {
  return (
    <td>
      {word && (
        <>
          {word.word ? <span>{word.word}</span> : <i>no word</i>} <b>{word.score}</b>
        </>
      )}
    </td>
  );
}
