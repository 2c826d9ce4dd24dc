// What a run of an example found: a few words at each line, and under the code what needs more.
import type { JSX } from 'preact';
import type { Kata } from '../../course';
import { TroubleView } from '../stage/trouble';
import type { Finding, Report } from './findings';

/** A longer value is cut at its line, and told in full below. */
const SHORT = 40;

export function Note({ finding: { words, value = '' } }: { finding: Finding }): JSX.Element {
  return (
    <span class="example-note">
      {words} <code>{value.length > SHORT ? `${value.slice(0, SHORT)}…` : value}</code>
    </span>
  );
}

export function Findings({ kata, report }: { kata: Kata; report: Report }): JSX.Element {
  const { findings, trouble, logs } = report;
  const needsMore = ({ promised, trouble, value = '' }: Finding): boolean =>
    promised !== undefined || trouble !== undefined || value.length > SHORT;
  return (
    <>
      {trouble && (
        <div>
          {report.isTroubleEarlier && (
            <p>It goes on from an earlier example, which did not finish.</p>
          )}
          <TroubleView kata={kata} trouble={trouble} />
        </div>
      )}
      {findings.map((finding) =>
        needsMore(finding) ? (
          <div>
            {(finding.promised ?? !finding.trouble) && <Sentence finding={finding} />}
            {finding.trouble && <TroubleView kata={kata} trouble={finding.trouble} />}
          </div>
        ) : (
          // A screen reader reads the text area, and not the notes under it.
          <span class="unseen">
            Line {finding.line}: {finding.words} {finding.value}
          </span>
        ),
      )}
      {logs !== '' && (
        <div class="example-logs">
          <span class="quiet">Printed</span>
          <pre>{logs}</pre>
        </div>
      )}
    </>
  );
}

function Sentence({
  finding: { line, words, value, promised },
}: {
  finding: Finding;
}): JSX.Element {
  return (
    <p>
      <span class="quiet">Line {line}:</span> {words} {value && <code>{value}</code>}
      {promised && (
        <>
          , but the page says <code>{promised}</code>
        </>
      )}
    </p>
  );
}
