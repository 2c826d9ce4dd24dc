// Why the student's code gave no result, wherever that is shown.
import type { JSX } from 'preact';
import type { Kata } from '../../course';
import { hrefOf } from '../shell/route';
import type { Trouble } from './protocol';

const TONES = { unwritten: 'warn', error: 'bad', stopped: 'bad' };

export function TroubleView({ kata, trouble }: { kata: Kata; trouble: Trouble }): JSX.Element {
  const { kind, location, chain = [] } = trouble;
  const isUnwritten = kind === 'unwritten';
  return (
    <div class={`notice trouble ${TONES[kind]}`}>
      <p class="trouble-message">
        <Headline kata={kata} trouble={trouble} />
      </p>
      {location && (
        <p class="trouble-place">
          <span class="quiet">{placeOf(location)}</span>
          {location.source && !isUnwritten && <code>{location.source}</code>}
        </p>
      )}
      {chain.length > 1 && !isUnwritten && (
        <details class="trouble-calls">
          <summary>The {chain.length} calls that led here</summary>
          <ol>
            {chain.map((link) => (
              <li>
                <code>{link.name || 'loading'}</code> <span class="quiet">{placeOf(link)}</span>
              </li>
            ))}
          </ol>
        </details>
      )}
    </div>
  );
}

function Headline({ kata, trouble }: { kata: Kata; trouble: Trouble }): JSX.Element {
  const { kind, name, message, chain } = trouble;
  const step = kata.steps.find(({ number }) => number === trouble.step);
  if (kind === 'unwritten' && step) {
    const method = chain?.at(-1)?.name;
    return (
      <>
        {method ? <code>{method}</code> : 'This'} is not written yet. It belongs to{' '}
        <a href={hrefOf(kata.id, 'progress', 'steps', step.number)}>
          step {step.number}: {step.title}
        </a>
        .
      </>
    );
  }
  if (kind !== 'error') return <>{message}</>;
  return (
    <>
      <strong>
        {name ?? 'Thrown'}
        {message && ':'}
      </strong>{' '}
      {message}
    </>
  );
}

/** A piece of a script has a description in place of a path. */
function placeOf({ file, line }: { file: string; line: number }): string {
  return file.includes('/') ? `${file}:${line}` : `Line ${line} of ${file}`;
}
