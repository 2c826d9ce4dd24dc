// The student's code, to read only.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ask } from '../shell/server';
import type { Excerpt, Line } from './report';

export function LineView({ place }: { place: Line }): JSX.Element {
  const { file, line, source, note, excerpt } = place;
  if (excerpt) return <Code excerpt={excerpt} note={note} />;
  return (
    <div class="progress-code">
      <Label name={`${file}:${line}`} note={note} />
      {source && <pre class="progress-source">{source}</pre>}
    </div>
  );
}

export function Code({ excerpt, note }: { excerpt: Excerpt; note?: string }): JSX.Element {
  const { file, marked } = excerpt;
  const [wantsAll, setWantsAll] = useState(false);
  const [all, setAll] = useState<Excerpt>();
  useEffect(() => {
    let isWanted = wantsAll;
    if (!wantsAll) setAll(undefined);
    else {
      ask('progress/file', { file, near: excerpt.first }).then(
        // The mark changes with the text, so that it is never on the wrong line.
        (whole) => isWanted && setAll(whole ? { ...whole, marked } : undefined),
        () => isWanted && setAll(undefined),
      );
    }
    return () => void (isWanted = false);
  }, [wantsAll, excerpt]);
  const shown = wantsAll && all?.file === file ? all : excerpt;
  return (
    <div class="progress-code">
      <Label name={`${file}:${marked ?? excerpt.first}`} note={note}>
        {!excerpt.isWhole && (
          <button aria-expanded={wantsAll} onClick={() => setWantsAll(!wantsAll)}>
            {wantsAll ? 'Show less' : 'Show the file'}
          </button>
        )}
      </Label>
      <pre class="progress-lines">
        {shown.html.map((html, at) => {
          const number = shown.first + at;
          const Row = number === shown.marked ? 'mark' : 'span';
          return (
            <Row data-line={number}>
              <code dangerouslySetInnerHTML={{ __html: html }} />
            </Row>
          );
        })}
      </pre>
    </div>
  );
}

interface LabelProps {
  readonly name: string;
  readonly note?: string;
  readonly children?: JSX.Element | false;
}

function Label({ name, note, children }: LabelProps): JSX.Element {
  return (
    <div class="progress-label">
      <span>
        <code>{name}</code> {note}
      </span>
      {children}
    </div>
  );
}
