// What the last line did: its value, what it changed, and whose code ran.
import type { JSX } from 'preact';
import type { Heap } from '../diagrams/heap';
import type { ScriptResult, TracedCall } from '../stage/protocol';

const MOST_CHANGES = 50;
const DEEPEST_INDENT = 8;
const LONGEST_OBJECT = 20;

interface Props {
  readonly result: ScriptResult;
  readonly heap: Heap;
  readonly logs: string;
  readonly onKeep: () => void;
}

export function Outcome({ result, heap, logs, onKeep }: Props): JSX.Element {
  const { lines, calls, hasMoreCalls } = result;
  const { value = 'undefined' } = lines.at(-1) ?? {};
  const changes = heap.changes();
  const made = heap.graph.objects.filter(
    (object) => heap.isNew(object.id) && !heap.isInline(object),
  ).length;
  return (
    <>
      {value !== 'undefined' && (
        <div class="in-value">
          <span class="quiet">Result</span>
          <pre tabindex={0}>{withLineBreaks(value)}</pre>
          {lines.length === 1 && <button onClick={onKeep}>Keep it</button>}
        </div>
      )}
      {logs && (
        <div class="in-value">
          <span class="quiet">Printed</span>
          <pre tabindex={0}>{logs}</pre>
        </div>
      )}
      <div class="in-effects">
        <div>
          <h2>What changed</h2>
          <ul tabindex={0} aria-label="What changed">
            {made > 0 && <li>{made === 1 ? '1 new object' : `${made} new objects`}</li>}
            {changes.slice(0, MOST_CHANGES).map(({ path, was, now }) => (
              <li>
                <code>{path}</code> <span class="quiet">is</span> <code class="in-now">{now}</code>
                {was !== undefined && was !== 'nothing' && (
                  <span class="quiet">
                    , was <code>{was}</code>
                  </span>
                )}
              </li>
            ))}
            {changes.length > MOST_CHANGES && <li>and {changes.length - MOST_CHANGES} more</li>}
            {made + changes.length === 0 && <li class="quiet">No field of any object.</li>}
          </ul>
        </div>
        {calls.length > 0 && (
          <div>
            <h2>Whose code ran</h2>
            <ol tabindex={0} aria-label="Whose code ran">
              {runsOf(calls).map(({ call, times }) => (
                <CallItem call={call} times={times} />
              ))}
              {hasMoreCalls && <li class="quiet">and more</li>}
            </ol>
          </div>
        )}
      </div>
    </>
  );
}

function CallItem({ call, times }: { call: TracedCall; times: number }): JSX.Element {
  const { depth, owner, method, self, args, result, threw } = call;
  const getter = /^get (.+)/.exec(method)?.[1];
  return (
    <li style={{ marginLeft: `${Math.min(depth, DEEPEST_INDENT) * 0.75}rem` }}>
      <code>
        <b>{owner}</b>.{getter ?? `${method}(${args.map(shortened).join(', ')})`}
      </code>
      {self && self.className !== owner && <span class="in-self"> on this {self.className}</span>}
      {result !== undefined && (
        <span class="quiet">
          {' '}
          gave <code>{shortened(result)}</code>
        </span>
      )}
      {threw && <span class="in-threw"> {threw.includes(' ') ? threw : `threw ${threw}`}</span>}
      {times > 1 && <span class="quiet"> × {times}</span>}
    </li>
  );
}

/** A text of several lines, such as a drawn board, is shown as its lines. */
function withLineBreaks(value: string): string {
  const text = /^(['"`])(.*)\1$/.exec(value)?.[2];
  const lines = text?.replace(/\\./g, (escape) => (escape === '\\n' ? '\n' : escape));
  return lines?.includes('\n') ? lines : value;
}

/** The diagram has the insides of objects, so a call only names them. */
function shortened(value: string): string {
  if (value.length <= LONGEST_OBJECT) return value;
  return value
    .replace(/^([\p{L}\p{N}_$]+) \{.*/su, '$1')
    .replace(/^\{.*/s, '{…}')
    .replace(/^\[.*/s, '[…]');
}

/** Calls in a row that read the same are told once. */
function runsOf(calls: readonly TracedCall[]): { call: TracedCall; times: number }[] {
  const keyOf = (call: TracedCall): string =>
    JSON.stringify({ ...call, self: call.self?.className });
  const runs: { call: TracedCall; times: number }[] = [];
  for (const call of calls) {
    const last = runs.at(-1);
    if (last && keyOf(last.call) === keyOf(call)) last.times++;
    else runs.push({ call, times: 1 });
  }
  return runs;
}
