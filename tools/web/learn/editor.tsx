// A text area with no ink of its own, over the same text in colour.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../shell/server';
import type { Finding } from './findings';
import { Note } from './results';

export interface Coloured {
  readonly code: string;
  /** The HTML of each of its lines. */
  readonly lines: readonly string[];
}

interface EditorProps {
  readonly name: string;
  readonly code: string;
  readonly original: Coloured;
  readonly findings: readonly Finding[];
  readonly onEdit: (code: string) => void;
  readonly onRun: () => void;
}

export function Editor({
  name,
  code,
  original,
  findings,
  onEdit,
  onRun,
}: EditorProps): JSX.Element {
  const colours = useColours(code, original);
  const area = useRef<HTMLTextAreaElement>(null);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    onRun();
  };
  return (
    <div class="example-editor">
      <div>
        <pre aria-hidden="true">
          {code.split('\n').map((text, at) => {
            const html = colours(text, at);
            const finding = findings.find(({ line }) => line === at + 1);
            return (
              <div class={`example-line ${finding?.tone ?? ''}`}>
                {html ? <code dangerouslySetInnerHTML={{ __html: html }} /> : <code>{text}</code>}
                {finding && <Note finding={finding} />}
              </div>
            );
          })}
        </pre>
        <textarea
          ref={area}
          aria-label={name}
          value={code}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={({ currentTarget }) => onEdit(currentTarget.value)}
          onKeyDown={onKeyDown}
          // It grows with its text, and only the frame around both layers may scroll.
          onScroll={() => area.current?.scrollTo(0, 0)}
        />
      </div>
    </div>
  );
}

/** A line that was just changed is plain until the server has coloured it. */
function useColours(code: string, original: Coloured): (text: string, at: number) => string {
  const [latest, setLatest] = useState(original);
  useEffect(() => {
    let isWanted = true;
    if (code === original.code) setLatest(original);
    else {
      ask('learn/highlight', code).then(
        (lines) => isWanted && setLatest({ code, lines }),
        () => undefined,
      );
    }
    return () => void (isWanted = false);
  }, [code]);
  const known = latest.code.split('\n');
  return (text, at) => latest.lines[known[at] === text ? at : known.indexOf(text)] ?? '';
}
