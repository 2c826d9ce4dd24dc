import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isMarkedOn } from '../board-kit';
import type { BoardProps } from '../table-top';
import type { Action, Move, PitView, Place, Side, View } from './view';
import { isAt, nameOf, Wood } from './wood';

const BARE: PitView[] = (['south', 'north'] as const).flatMap((owner) =>
  [0, 1, 2, 3, 4, 5, 6].map((number) => ({ owner, number })),
);
const CALLS: Record<Action, string> = {
  look: 'look',
  link: 'link(…)',
  drop: 'drop()',
  collect: 'collect(4)',
  grab: 'grab()',
  sow: 'sow(…)',
};

export function Board({ view, onMove }: BoardProps<View, Move>): JSX.Element {
  return view ? <LiveBoard view={view} onMove={onMove} /> : <Wood pits={BARE} />;
}

function LiveBoard({ view, onMove }: Required<BoardProps<View, Move>>): JSX.Element {
  const [action, setAction] = useState(view.actions[0]);
  const [picks, setPicks] = useState<Place[]>([]);
  const send = ([pit, ...links]: Place[]): void => {
    setPicks([]);
    onMove(action === 'link' ? { action, pit, links } : { action, pit });
  };
  const pick = (place: Place): void =>
    (action === 'link' && picks.length < 2 ? setPicks : send)([...picks, place]);
  const pits = view.pits.map((pit) =>
    picks.length === 0
      ? pit
      : { ...pit, mark: picks.some((place) => isAt(pit, place)) ? 'picked' : undefined },
  );
  const caption = (side: Side): JSX.Element | undefined =>
    view.captions && (
      <p class={`kalaha-side ${side}`} data-turn={view.turn === side || undefined}>
        {view.captions[side]}
      </p>
    );

  return (
    <div class="kalaha">
      {caption('north')}
      <Wood pits={pits} onPick={pick} />
      {caption('south')}
      {view.actions.length > 1 && (
        <div class="kalaha-actions" role="group" aria-label="What picking a pit does">
          {view.actions.map((each) => (
            <button
              aria-pressed={each === action}
              onClick={() => {
                setAction(each);
                setPicks([]);
              }}
            >
              {CALLS[each]}
            </button>
          ))}
        </div>
      )}
      <div class="kalaha-notes" aria-live="polite">
        {action === 'link' && (
          <p class="kalaha-prompt">
            {promptFor(picks)}{' '}
            {picks.length === 2 && <button onClick={() => send(picks)}>It has none</button>}
          </p>
        )}
        {picks.length === 0 && view.notes.map((note) => <p>{note}</p>)}
      </div>
      {view.printed !== undefined && (
        <details class="kalaha-printed">
          <summary>What your print() gives</summary>
          <pre tabIndex={0}>{view.printed}</pre>
        </details>
      )}
    </div>
  );
}

function promptFor(picks: readonly Place[]): string {
  if (picks.length === 0) return 'Pick the pit to link.';
  return `Pick the pit that ${picks.length === 1 ? 'comes after' : 'is opposite'} ${nameOf(picks[0])}.`;
}

/** The cells are North's houses, then the two stores, then South's houses. */
export function Position({ board }: { board: DrawnBoard }): JSX.Element {
  const end = board.cells[0].length - 1;
  const pits = board.cells.flatMap((cells, row) =>
    cells.flatMap((seeds, column): PitView[] => {
      if (seeds === '') return [];
      const isNorth = row === 0 || column === 0;
      const number = isNorth ? column : end - column;
      const isWrong = isMarkedOn(board, row, column);
      const label = `${isNorth ? 'N' : 'S'}${number}`;
      return [{ owner: isNorth ? 'north' : 'south', number, label, seeds, isWrong }];
    }),
  );
  return <Wood pits={pits} />;
}
