// What else a run found: tests that earn nothing, type errors and logs.
import type { JSX } from 'preact';
import { LineView } from './code';
import { Message } from './failure';
import { counted } from './marks';
import type { Notes } from './report';

export function NotesView({ notes }: { notes: Notes }): JSX.Element {
  const { typeErrors, testProblems, counts, logs } = notes;
  const more = (count: number, listed: number): JSX.Element | false =>
    count > listed && <p class="quiet">And {count - listed} more.</p>;
  return (
    <>
      {testProblems.length > 0 && (
        <details class="card progress-fold" open>
          <summary>
            {counted(counts.testProblems, 'test')} {counts.testProblems === 1 ? 'earns' : 'earn'}{' '}
            nothing
          </summary>
          {testProblems.map((problem) => (
            <div class="progress-note">
              <strong>{problem.title}</strong>
              <Message text={problem.message} />
              <LineView place={problem} />
            </div>
          ))}
          {more(counts.testProblems, testProblems.length)}
        </details>
      )}
      {typeErrors === 'unknown' && <p class="notice warn">Types could not be checked.</p>}
      {typeErrors !== 'unknown' && typeErrors.length > 0 && (
        <details class="card progress-fold" open>
          <summary>
            {counted(counts.typeErrors, 'type error')}{' '}
            <span class="progress-aside">The specs ran all the same.</span>
          </summary>
          {typeErrors.map((problem) => (
            <div class="progress-note">
              <p>{problem.message}</p>
              <LineView place={problem} />
            </div>
          ))}
          {more(counts.typeErrors, typeErrors.length)}
        </details>
      )}
      {logs.length > 0 && (
        <details class="card progress-fold" open>
          <summary>What you logged</summary>
          {logs.map(({ where, text }) => (
            <div class="progress-note">
              <p class="progress-aside">In {where}:</p>
              <pre class="progress-text progress-log" tabIndex={0}>
                {text}
              </pre>
            </div>
          ))}
        </details>
      )}
    </>
  );
}
