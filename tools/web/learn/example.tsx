// One block of code that the reader can change and run.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Kata } from '../../course';
import { ObjectDiagram } from '../diagrams/object-diagram';
import { ask } from '../shell/server';
import { Editor } from './editor';
import { type Report, reportOf } from './findings';
import { keep, recall } from '../shell/memory';
import type { Runnable } from './render';
import { Findings } from './results';

interface ExampleProps {
  readonly kata: Kata;
  readonly runnable: Runnable;
  readonly version: string;
  readonly name: string;
}

interface Run {
  readonly code: string;
  readonly version: string;
  readonly usesKata: boolean;
  readonly report: Report;
}

export function Example({ kata, runnable, version, name }: ExampleProps): JSX.Element {
  const { pieces, lines } = runnable;
  const own = pieces[pieces.length - 1];
  const textOf = ({ id, code }: typeof own): string => recall<string>(`code/${id}`) ?? code;
  const [code, setCode] = useState(() => textOf(own));
  const [last, setLast] = useState<Run>();
  const [isRunning, setRunning] = useState(false);
  const [showsObjects, showObjects] = useState(false);
  const tools = useRef<HTMLDivElement>(null);
  const turn = useRef(0);

  const run = async (): Promise<void> => {
    const mine = ++turn.current;
    const [text, texts] = [textOf(own), pieces.map(textOf)];
    setRunning(true);
    const report = await ask('stage/script', { kataId: kata.id, pieces: texts }).then(
      (reply) => reportOf(reply, text),
      ({ message }: Error): Report => ({ summary: message, tone: 'bad', findings: [], logs: '' }),
    );
    if (mine !== turn.current) return;
    const usesKata = texts.some((piece) => piece.includes('@kata/'));
    setLast({ code: text, version, usesKata, report });
    setRunning(false);
  };
  const edit = (text: string): void => {
    keep(`code/${own.id}`, text === own.code ? undefined : text);
    setCode(text);
  };
  const reset = (): void => {
    turn.current++;
    edit(own.code);
    setLast(undefined);
    setRunning(false);
    showObjects(false);
    tools.current?.querySelector('button')?.focus();
  };
  const toggleObjects = (): void => {
    showObjects(!showsObjects);
    if (!showsObjects && last?.code !== code) void run();
  };

  // Only what is in sight runs again, so that one endless loop is not waited for a dozen times.
  useEffect(() => {
    const whole = tools.current?.parentElement;
    if (!whole || !last?.usesKata || last.version === version) return undefined;
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sight.disconnect();
      void run();
    });
    sight.observe(whole);
    return () => sight.disconnect();
  }, [version, last]);

  const report = last?.report;
  const isCurrent = last?.code === code;
  const status = isCurrent ? report?.summary : (last ?? code !== own.code) && 'Ctrl+Enter runs it';
  return (
    <>
      <Editor
        {...{ name, code }}
        original={{ code: own.code, lines }}
        findings={isCurrent ? (report?.findings ?? []) : []}
        onEdit={edit}
        onRun={run}
      />
      <div class="example-tools" ref={tools}>
        <button onClick={run}>Run</button>
        <button aria-expanded={showsObjects} onClick={toggleObjects}>
          Show the objects
        </button>
        {code !== own.code && <button onClick={reset}>Reset</button>}
        <span role="status" class={isCurrent && !isRunning ? report?.tone : undefined}>
          {isRunning ? 'Running…' : status}
        </span>
      </div>
      {report && (
        <div class="example-results">
          <Findings kata={kata} report={report} />
          {showsObjects && report.graph && (
            <div>
              <ObjectDiagram graph={report.graph} />
            </div>
          )}
        </div>
      )}
    </>
  );
}
