// The step in hand: its first failure, and how each of its rules stands.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ask } from '../shell/server';
import { FailureView } from './failure';
import { counted, MarkIcon, RuleTitle } from './marks';
import type { Failure, Outline, Rule, Verdict } from './report';

interface Props {
  readonly outline: Outline;
  readonly verdict?: Verdict;
}

export function VerdictView({ outline, verdict }: Props): JSX.Element {
  const { kataId, fault, slow, track } = outline;
  if (fault !== undefined) {
    return (
      <>
        <h2>Your work could not be checked</h2>
        <pre class="progress-text">{fault}</pre>
        <button onClick={() => ask('progress/rerun', null).catch(() => undefined)}>
          Try again
        </button>
      </>
    );
  }
  if (verdict?.hunt) return <HuntView hunt={verdict.hunt} />;
  if (verdict?.failure) {
    return (
      <>
        <div>
          <Group name={verdict.failure.group} />
          <h2 class="progress-rule">
            <RuleTitle rule={verdict.failure} />
          </h2>
        </div>
        <FailureView kataId={kataId} failure={verdict.failure} />
      </>
    );
  }
  const isPassed = verdict?.mark === 'passes';
  const doing = track === 'tests' ? 'Trying your tests on each hidden bug…' : 'Checking…';
  return (
    <>
      <h2 class="progress-rule">
        <MarkIcon mark={isPassed ? 'passes' : 'waiting'} />
        {isPassed ? 'This step passes.' : doing}
      </h2>
      {!isPassed && <Slow slow={slow} />}
    </>
  );
}

export function Slow({ slow }: Pick<Outline, 'slow'>): JSX.Element | null {
  if (!slow) return null;
  return (
    <p class="notice warn progress-slow">
      <strong>Still running after {slow.seconds} s</strong> (step {slow.step}): {slow.title}
      <br />
      An endless loop will be stopped and shown. You can save again at any time.
    </p>
  );
}

function HuntView({ hunt }: Required<Pick<Verdict, 'hunt'>>): JSX.Element {
  const { caught, atLarge, obstacles } = hunt;
  return (
    <>
      <h2 class="progress-rule">
        <MarkIcon mark={atLarge > 0 ? 'unbegun' : 'passes'} />
        {atLarge > 0 ? `${counted(atLarge, 'bug')} at large` : 'Every bug of this step is caught.'}
      </h2>
      {atLarge > 0 && <p class="quiet">A bug is named once one of your tests catches it.</p>}
      {obstacles.map((text) => (
        <p class="notice warn">{text}</p>
      ))}
      {caught.length > 0 && (
        <ul class="progress-rules" aria-label="Bugs caught">
          {caught.map((name) => (
            <li class="progress-rule">
              <MarkIcon mark="passes" />
              <span>Caught: {name}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Rules({ verdict }: { verdict: Verdict }): JSX.Element {
  const { rules, failure } = verdict;
  const itemOf = (rule: Rule): JSX.Element => (
    <li key={rule.id}>
      {rule.mark === 'passes' || rule.mark === 'waiting' || rule.id === failure?.id ? (
        <div class="progress-rule" aria-current={rule.id === failure?.id || undefined}>
          <RuleTitle rule={rule} />
        </div>
      ) : (
        <OtherFailure {...{ rule, verdict }} />
      )}
    </li>
  );
  return (
    <>
      {[...new Set(rules.map(({ group }) => group))].map((group) => (
        <div key={group}>
          <Group name={group} />
          <ul class="progress-rules">{rules.filter((rule) => rule.group === group).map(itemOf)}</ul>
        </div>
      ))}
    </>
  );
}

/** The words that the titles under it go on from. */
function Group({ name }: { name: string }): JSX.Element | null {
  return name ? <p class="progress-group">{name.replaceAll(' > ', ' › ')}</p> : null;
}

function OtherFailure({ rule, verdict }: { rule: Rule; verdict: Verdict }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    let isWanted = isOpen;
    if (!isOpen) setFailure(undefined);
    else {
      ask('progress/failure', { id: rule.id }).then(
        // There is no answer while a new run has yet to reach this spec.
        (answer) => isWanted && answer && setFailure(answer),
        () => undefined,
      );
    }
    return () => void (isWanted = false);
  }, [isOpen, verdict]);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="progress-rule">
        <RuleTitle rule={rule} />
      </summary>
      {failure && <FailureView kataId={verdict.kataId} failure={failure} />}
    </details>
  );
}
