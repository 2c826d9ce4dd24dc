// The object bench: make objects, call their methods, and watch them change.
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Kata } from '../../course';
import { Heap } from '../diagrams/heap';
import { ObjectDiagram } from '../diagrams/object-diagram';
import { keep, recall } from '../shell/memory';
import { ask } from '../shell/server';
import type { Reply, ScriptResult, Trouble } from '../stage/protocol';
import { TroubleView } from '../stage/trouble';
import { CallForm } from './call-form';
import { classSubject, declaredBy, kept, objectSubject, pieceOf } from './lines';
import { Outcome } from './outcome';
import type { Source, SourceClass } from './protocol';

const NO_OBJECTS = { roots: [], objects: [] };

interface Props {
  readonly kata: Kata;
  readonly version: string;
  readonly source: Source;
  /** The id of the class to start with. */
  readonly wanted?: string;
}

export function Bench({ kata, version, source, wanted }: Props): JSX.Element {
  const { classes, starters } = source;
  const key = `bench/${kata.id}`;
  const [lines, setLines] = useState(() => recall<readonly string[]>(key) ?? []);
  const [cleared, setCleared] = useState<readonly string[]>([]);
  const [chosen, setChosen] = useState(wanted);
  const [typed, setTyped] = useState<string>();
  const { reply, ran, error } = useRun(kata.id, lines, classes, version);
  const result = reply && 'value' in reply ? reply.value : undefined;
  const trouble = reply && troubleIn(reply);
  const heap = useMemo(() => new Heap(result?.after ?? NO_OBJECTS, result?.before), [result]);
  const isCurrent = ran === lines;

  const change = (next: readonly string[], toRestore: readonly string[] = []): void => {
    keep(key, next);
    setLines(next);
    setCleared(toRestore);
  };
  const run = (line: string): void => {
    // A loop that never ends would hold up every replay, and a `const` that failed made nothing.
    const isSpent =
      isCurrent && trouble && (trouble.kind === 'stopped' || declaredBy(lines.at(-1) ?? ''));
    change([...(isSpent ? lines.slice(0, -1) : lines), line]);
  };
  // A new object is chosen at once, but one from before the page came here gives way to `wanted`.
  const first = useRef(wanted === undefined ? undefined : lines);
  useEffect(() => {
    const made = declaredBy(ran.at(-1) ?? '');
    const root = heap.graph.roots.find(({ name }) => name === made);
    if (root && heap.objectOf(root.value)?.kind === 'instance' && ran !== first.current)
      setChosen(made);
  }, [ran]);
  const choose = (code?: string): void => {
    setChosen(code);
    setTyped(undefined);
  };

  const instances = heap.graph.objects.filter(({ kind }) => kind === 'instance');
  const objects = instances.map((object) => objectSubject(object, heap, classes));
  const offered = objects.filter(
    ({ object, code }) => code === chosen || heap.variablesOf(object?.id ?? 0)[0],
  );
  const makers = classes.map(classSubject).filter(({ operations }) => operations.length > 0);
  const subject =
    [...offered, ...makers].find(({ code }) => code === chosen) ??
    offered.at(-1) ??
    makers.find(({ code }) => starters[0]?.lines.join().includes(`new ${code}(`)) ??
    makers.at(0);
  const broken = result?.brokenPiece;

  return (
    <div class="in-bench">
      <div class="in-controls">
        <section class="card" aria-label="Make an object, or call a method">
          <CallForm
            {...{ subject, makers, heap, classes, lines, typed }}
            objects={offered}
            onType={setTyped}
            onChoose={choose}
            onRun={run}
          />
        </section>
        {(lines.length > 0 || cleared.length > 0) && (
          <section class="card in-record" aria-label="What happened">
            <div class="in-record-head">
              <Transcript lines={lines} />
              <button onClick={() => change(lines.length > 0 ? lines.slice(0, -1) : cleared)}>
                Undo
              </button>
              <button onClick={() => lines.length > 0 && change([], lines)}>Clear</button>
            </div>
            {broken && isCurrent && (
              <div class="in-broken">
                <p>
                  Line {broken.index + 1} does not run: <code>{lines[broken.index]}</code>{' '}
                  <button onClick={() => change(lines.toSpliced(broken.index, 1))}>
                    Remove it
                  </button>
                </p>
                <TroubleView kata={kata} trouble={broken.trouble} />
              </div>
            )}
            <div role="status" aria-busy={!isCurrent} class="in-outcome">
              {error && <p class="notice bad">{error}</p>}
              {trouble && <TroubleView kata={kata} trouble={trouble} />}
              {reply && result && (
                <Outcome
                  {...{ result, heap, logs: reply.logs }}
                  onKeep={() =>
                    isCurrent &&
                    change([...lines.slice(0, -1), kept(lines.at(-1) ?? '', 'result', lines)])
                  }
                />
              )}
            </div>
          </section>
        )}
      </div>
      <section class="card" aria-label="Objects">
        {result && result.after.roots.length > 0 ? (
          <ObjectDiagram
            graph={result.after}
            before={result.before}
            selected={subject?.object?.id}
            onSelect={(id) => choose(objects.find(({ object }) => object?.id === id)?.code)}
          />
        ) : (
          <div class="in-empty">
            <p class="quiet">
              The objects that you make appear here.
              {starters.length > 0 &&
                lines.length === 0 &&
                ' Or start from an example in the brief:'}
            </p>
            <div class="row">
              {lines.length === 0 &&
                starters.map((starter) => (
                  <button onClick={() => change(starter.lines)}>{starter.title}</button>
                ))}
            </div>
          </div>
        )}
      </section>
    </div>
  );
}

function Transcript({ lines }: { lines: readonly string[] }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines]);
  if (lines.length === 0) return <p class="quiet">The bench is clear.</p>;
  return (
    <ol class="in-lines" ref={list} tabindex={0} aria-label="Your lines">
      {lines.map((line) => (
        <li>
          <code>{line}</code>
        </li>
      ))}
    </ol>
  );
}

interface Run {
  /** The lines that the reply is to. */
  readonly ran: readonly string[];
  readonly reply?: Reply<ScriptResult>;
  readonly error?: string;
}

function useRun(
  kataId: string,
  lines: readonly string[],
  classes: readonly SourceClass[],
  version: string,
): Run {
  const [run, setRun] = useState<Run>({ ran: [] });
  const pieces = lines.map((line) => pieceOf(line, classes));
  useEffect(() => {
    if (lines.length === 0) return setRun({ ran: lines });
    let isWanted = true;
    ask('stage/script', { kataId, pieces }).then(
      (reply) => isWanted && setRun({ ran: lines, reply }),
      (error: Error) => isWanted && setRun({ ran: lines, error: error.message }),
    );
    return () => void (isWanted = false);
  }, [lines, pieces.join('\n'), version]);
  return run;
}

function troubleIn(reply: Reply<ScriptResult>): Trouble | undefined {
  return 'trouble' in reply
    ? reply.trouble
    : reply.value.lines.findLast(({ trouble }) => trouble)?.trouble;
}
