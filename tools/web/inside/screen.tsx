// Look inside: `#/<kata>/inside/classes`, `bench/<a class to start with>` or `game`.
import type { JSX } from 'preact';
import { GameObjects } from '../play/game-objects';
import { hrefOf, type ScreenProps } from '../shell/route';
import { useAnswer } from '../shell/server';
import { Bench } from './bench';
import { Classes } from './classes';

const VIEWS = { classes: 'Classes', bench: 'Object bench', game: 'Your game' };

export function InsideScreen({ kata, rest, version }: ScreenProps): JSX.Element {
  const view = Object.keys(VIEWS).find((name) => name === rest[0]) ?? 'classes';
  const { value: source, error } = useAnswer('inside/source', { kataId: kata.id }, version);
  return (
    <div class="in-screen">
      <h1 class="unseen">Inside {kata.title}</h1>
      <nav class="in-views" aria-label="What to look at">
        {Object.entries(VIEWS).map(([name, title]) => (
          <a
            href={hrefOf(kata.id, 'inside', name)}
            aria-current={name === view ? 'page' : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      {source?.faults.map(({ file, line, message }) => (
        <p class="notice warn">
          <code>{`${file}:${line}`}</code> cannot be read, so its classes may be drawn wrongly.{' '}
          {message}
        </p>
      ))}
      {view === 'game' && (
        <section class="card" aria-label="Objects">
          <p class="in-about quiet">
            The objects of the game that you are <a href={hrefOf(kata.id, 'play')}>playing</a>.
          </p>
          <GameObjects kata={kata} version={version} />
        </section>
      )}
      {view !== 'game' && !source && (
        <p class={error ? 'notice bad' : 'quiet'}>{error ?? 'Reading your classes…'}</p>
      )}
      {view === 'classes' && source && <Classes {...{ kata, version, source }} />}
      {view === 'bench' && source && (
        <Bench key={rest[1]} {...{ kata, version, source }} wanted={rest[1]} />
      )}
    </div>
  );
}
