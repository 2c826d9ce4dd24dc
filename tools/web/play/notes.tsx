// What stands in the game's way: a refusal, a loop, or steps that are still to be written.
import type { JSX } from 'preact';
import type { Kata } from '../../course';
import { hrefOf } from '../shell/route';
import { TroubleView } from '../stage/trouble';
import type { Offer, Setback, Wait } from './protocol';

interface SetbackProps {
  readonly kata: Kata;
  readonly setback: Setback;
  /** How many moves stand. */
  readonly moves: number;
}

export function SetbackNote({ kata, setback, moves }: SetbackProps): JSX.Element {
  return (
    <div class="play-setback">
      <h2>{headingOf(setback, moves)}</h2>
      <TroubleView kata={kata} trouble={setback.trouble} />
      {setback.hasChangedBoard && (
        <p class="notice warn">
          It changed the position all the same. A move that throws should leave everything as it
          was.
        </p>
      )}
      {setback.during === 'replay' && (
        <p class="quiet">
          The board shows the game before it. Mend the code to get the later moves back, or play on
          from here.
        </p>
      )}
    </div>
  );
}

function headingOf({ during, trouble: { kind } }: Setback, moves: number): string {
  if (during === 'start') return moves > 0 ? 'The game cannot go on' : 'The game cannot start yet';
  if (during === 'rival') return 'The rival could not move';
  if (during === 'replay') {
    return `Move ${moves + 1} ${kind === 'error' ? 'is now refused' : 'no longer works'}`;
  }
  return {
    error: 'Your code refused that move',
    unwritten: 'That move needs another step',
    stopped: 'That move was stopped, and taken back',
  }[kind];
}

interface WaitingProps {
  readonly kata: Kata;
  readonly offer?: Offer;
  readonly waits: readonly Wait[];
}

export function Waiting({ kata, offer, waits }: WaitingProps): JSX.Element | null {
  const named = waits.flatMap(({ trouble }) => trouble.step ?? []);
  const steps = kata.steps.filter(
    ({ number }) => named.includes(number) || offer?.unwritten.includes(number),
  );
  const failed = waits.filter(({ trouble }) => !steps.some((step) => step.number === trouble.step));
  // One bug may spoil several attempts.
  const causes = new Map(failed.map((wait) => [causeOf(wait), wait.trouble]));
  if (steps.length + failed.length === 0) return null;
  return (
    <section class="play-waiting">
      <h2>This game is waiting for</h2>
      <ul>
        {[...causes].map(([cause, trouble]) => (
          <li>
            <span>{namesOf(failed.filter((wait) => causeOf(wait) === cause))}</span>
            <TroubleView kata={kata} trouble={trouble} />
          </li>
        ))}
        {steps.map(({ number, title }) => (
          <li>
            <a href={hrefOf(kata.id, 'progress', 'steps', number)}>
              Step {number}: {title}
            </a>{' '}
            <span class="quiet">
              {namesOf(waits.filter(({ trouble }) => trouble.step === number))}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function causeOf({ trouble: { message, location } }: Wait): string {
  return JSON.stringify([message, location]);
}

function namesOf(waits: readonly Wait[]): string {
  return waits.map(({ what }) => what).join(' · ');
}
