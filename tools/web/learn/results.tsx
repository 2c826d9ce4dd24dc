// What a run of an example found: a few words at each line, and under the code what needs more.
import type { JSX } from 'preact';
import type { Kata } from '../../course';
import { TroubleView } from '../stage/trouble';
import type { Note } from './editor';
import type { Finding, Report } from './findings';

/** A longer value is cut at its line. */
const SHORT = 48;

export function notesOf(report?: Report): Map<number, Note> {
  const notes = (report?.findings ?? []).map(({ line, kind, words, value }): [number, Note] => {
    const brief = value?.replace(/\s*\n\s*/g, ' ') ?? '';
    const content = (
      <>
        {words} <code>{brief.length > SHORT ? `${brief.slice(0, SHORT)}…` : brief}</code>
      </>
    );
    return [line, { kind, content }];
  });
  return new Map(notes);
}

export function Findings({ kata, report }: { kata: Kata; report: Report }): JSX.Element {
  const { findings, trouble, logs } = report;
  return (
    <>
      {trouble && (
        <div>
          <TroubleView kata={kata} trouble={trouble} />
        </div>
      )}
      {findings.filter((finding) => finding.isTold).map((finding) => (
        <div>
          <p>{sentenceOf(finding)}</p>
          {finding.trouble && <TroubleView kata={kata} trouble={finding.trouble} />}
        </div>
      ))}
      {logs !== '' && (
        <div class="example-logs">
          <span class="quiet">Printed</span>
          <pre>{logs}</pre>
        </div>
      )}
    </>
  );
}

function sentenceOf({ line, words, value, promised }: Finding): JSX.Element {
  return (
    <>
      <span class="quiet">Line {line}:</span> {words} {value && <code>{value}</code>}
      {promised && (
        <>
          , but the page says <code>{promised}</code>
        </>
      )}
    </>
  );
}
