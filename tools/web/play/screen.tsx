// Play: a kata's game, on the student's own classes.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '../shell/route';
import { Guard, useDrawings } from './boards';
import { type Game, useGame } from './game';
import { GameObjects } from './game-objects';
import { SetbackNote, Waiting } from './notes';
import type { Offer, Setback } from './protocol';
import { TerminalBoard } from './terminal-board';

/** It outlasts a visit to another screen. */
let wantsObjects = false;

export function PlayScreen({ kata, version }: ScreenProps): JSX.Element {
  const game = useGame(kata.id, version);
  const drawings = useDrawings(kata.id);
  const [isSwitchedOn, setSwitchedOn] = useState(wantsObjects);
  const { report, setback } = game;
  const sight = report?.sight;
  const offerOf = (id?: string): Offer | undefined => report?.offers.find((each) => each.id === id);
  const [offer, unlocked] = [offerOf(report?.mode), offerOf(game.unlockedMode)];
  const Board = offer?.isTerminal ? TerminalBoard : drawings?.Board;
  const moves = report?.moves.length ?? 0;
  const showsObjects = isSwitchedOn && !!sight && !offer?.isTerminal;
  const isLoading = !drawings || !(report ?? setback ?? game.error);
  const rest = sight?.status.isOver ? 'over' : 'ready';
  const lack = drawings && offer && !Board && `games/${kata.id}/board.tsx exports no Board.`;
  const error = game.error ?? (lack && (drawings.error ?? lack));

  return (
    <div class={showsObjects ? 'play with-objects' : 'play'}>
      <h1 class="unseen">Play {kata.title}</h1>
      <div class="play-controls row">
        <ModeChoice game={game} />
        <button onClick={() => game.newGame()}>New game</button>
        <button onClick={() => game.canUndo && game.undo()} aria-disabled={!game.canUndo}>
          Undo
        </button>
        {!offer?.isTerminal && (
          <label class="play-switch">
            <input
              type="checkbox"
              role="switch"
              checked={isSwitchedOn}
              onChange={({ currentTarget }) =>
                setSwitchedOn((wantsObjects = currentTarget.checked))
              }
            />
            Objects
          </label>
        )}
      </div>
      <div class="play-table">
        <StatusLine game={game} />
        <div
          class="play-board"
          aria-busy={isLoading || game.isBusy}
          data-moves={moves}
          data-state={isLoading ? 'loading' : game.isBusy ? 'busy' : rest}
        >
          {Board && (
            <Guard
              key={`${report?.mode} ${report?.seed}`}
              subject={sight?.view}
              instead={(cause) => (
                <p class="notice bad">This position cannot be drawn. {String(cause)}</p>
              )}
            >
              <Board view={sight?.view} onMove={game.move} />
            </Guard>
          )}
        </div>
      </div>
      <div class="play-notes">
        <div role="alert">
          {error && <p class="notice bad">{error}</p>}
          {setback && <SetbackNote kata={kata} setback={setback} moves={moves} />}
        </div>
        {unlocked && (
          <p class="notice good">
            Your code is ready for more.{' '}
            <button onClick={() => game.newGame(unlocked.id)}>Play “{unlocked.title}”</button>
          </p>
        )}
        {offer && !showsObjects && <p class="play-help quiet">{offer.help}</p>}
        <Waiting kata={kata} offer={offer} waits={sight?.waits ?? []} />
        {game.logs && (
          <section class="play-logs">
            <h2>Your code printed</h2>
            <pre tabIndex={0}>{game.logs}</pre>
          </section>
        )}
      </div>
      {showsObjects && (
        <section class="play-objects" aria-label="Objects">
          <GameObjects kata={kata} version={version} />
        </section>
      )}
    </div>
  );
}

function ModeChoice({ game }: { game: Game }): JSX.Element {
  const { offers = [], mode } = game.report ?? {};
  const optionsOf = (isTerminal: boolean): JSX.Element[] =>
    offers
      .filter((offer) => offer.isTerminal === isTerminal)
      .map(({ id, title, unwritten }) => (
        <option value={id}>
          {title}
          {unwritten.length > 0 && ` (after step ${Math.max(...unwritten)})`}
        </option>
      ));
  const typed = optionsOf(true);
  return (
    <select
      aria-label="Game"
      value={game.chosenMode ?? mode}
      onChange={({ currentTarget }) => game.newGame(currentTarget.value)}
    >
      {optionsOf(false)}
      {typed.length > 0 && <optgroup label="As in the terminal">{typed}</optgroup>}
    </select>
  );
}

function StatusLine({ game }: { game: Game }): JSX.Element {
  const { report, setback, isBusy } = game;
  const status = report?.sight?.status;
  const tone = status?.isWon ? 'is-won' : status?.isOver ? 'is-over' : '';
  const step = setback?.trouble.step;
  const lack = step ? `This game needs step ${step}.` : 'The game is not running.';
  const idle = setback || game.error ? lack : 'Starting your classes…';
  return (
    <div class={`play-status ${tone} ${isBusy ? 'is-busy' : ''}`}>
      <p role="status">{status?.text ?? idle}</p>
      {status && setback && (
        <span class="play-flag" aria-hidden="true">
          {flagOf(setback)}
        </span>
      )}
      {status?.isOver && (
        <button class="primary" onClick={() => game.newGame()}>
          Play again
        </button>
      )}
    </div>
  );
}

function flagOf({ during, trouble }: Setback): string {
  const error = during === 'rival' ? 'Stuck' : 'Refused';
  return { error, unwritten: 'Not written', stopped: 'Stopped' }[trouble.kind];
}
