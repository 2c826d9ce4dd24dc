// Progress: what watch mode shows, with the brief beside it.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useDrawings } from '../play/boards';
import type { ScreenProps } from '../shell/route';
import { useTopic } from '../shell/server';
import { hrefTo, useAddress } from './address';
import { counted } from './marks';
import { NotesView } from './notes';
import { Katas, NewsView, Steps, Tracks } from './outline';
import { Brief, Hints } from './reading';
import type { Moves, Notes, Outline, Verdict } from './report';
import { Rules, Slow, VerdictView } from './verdict';

/** Most runs are over by then. After it, whatever is left from the save before says so. */
const PATIENCE_MS = 400;

export function ProgressScreen({ kata, rest, version }: ScreenProps): JSX.Element {
  const outline = useTopic<Outline & Moves>('progress/outline');
  const latest = useTopic<Verdict | null>('progress/verdict');
  const notes = useTopic<Notes>('progress/notes');
  const isLate = useLateness(outline);
  useAddress(kata.id, rest, outline);
  useDrawings(kata.id);
  if (outline?.kataId !== kata.id) return <h1>{kata.title}</h1>;

  const { kataId, track, next, slow } = outline;
  const spot = { kataId, track, step: outline.step };
  const step = outline.steps.find(({ number }) => number === outline.step);
  const verdict = latest && hrefTo(latest) === hrefTo(spot) ? latest : undefined;
  const isFresh = verdict?.run === outline.run;
  const isOld = isLate && verdict !== undefined && !isFresh;
  const isWaiting = !verdict?.failure && verdict?.mark !== 'passes';
  const hintNews = `${outline.hintsAsked}/${outline.isOver}`;
  return (
    <div class="progress">
      <Tracks {...{ outline, isLate }} />
      <Steps {...{ outline, isLate }} />
      <div class="progress-heading">
        <h1>
          {step ? `Step ${step.number}: ${step.title}` : kata.title}
          {step?.note && <span class="progress-tag"> {step.note}</span>}
        </h1>
        {next && (
          <a class={`button ${verdict?.mark === 'passes' ? 'primary' : ''}`} href={hrefTo(next.to)}>
            {next.label}
          </a>
        )}
        {step && (
          <button
            class="progress-skip"
            onClick={() => document.getElementById('progress-brief')?.focus()}
          >
            What to do
          </button>
        )}
      </div>
      <div class="unseen" role="status" aria-atomic="false">
        <Spoken {...{ outline, verdict }} />
      </div>
      <div class="progress-columns">
        <div class={`progress-results ${isOld ? 'progress-old' : ''}`}>
          <NewsView outline={outline} />
          <section
            class="card progress-verdict"
            aria-label="Verdict"
            aria-busy={!outline.isOver && !isFresh}
            data-run={verdict?.mark === 'waiting' ? undefined : verdict?.run}
            data-mark={verdict?.failure?.mark ?? verdict?.mark}
          >
            {isOld && <span class="progress-checking">Checking your save…</span>}
            <VerdictView {...{ outline, verdict }} />
            {verdict && verdict.mark !== 'passes' && (
              <Hints key={hrefTo(spot)} {...{ kata, version, spot }} news={hintNews} />
            )}
          </section>
          {!isWaiting && <Slow slow={slow} />}
          {notes && <NotesView notes={notes} />}
          {verdict && verdict.rules.length > 0 && (
            <details class="card progress-fold" open>
              <summary>{summaryOf(verdict)}</summary>
              <Rules verdict={verdict} />
            </details>
          )}
        </div>
        {step && <Brief {...{ kata, version, spot }} />}
      </div>
      <Katas outline={outline} />
    </div>
  );
}

/** Each paragraph is new for each run, so that the same verdict is said again. */
function Spoken({ outline, verdict }: { outline: Outline; verdict?: Verdict }): JSX.Element {
  const { run, isOver, news, fault, slow } = outline;
  const isKnown = verdict?.run === run && verdict.mark !== 'waiting';
  const next = verdict?.failure ? ` Next: ${verdict.failure.title}.` : '';
  const mistakes = verdict?.failure?.blocks.flatMap((it) => ('mistake' in it ? it.mistake : []));
  const sentences = [
    isKnown && `Step ${verdict.step}: ${summaryOf(verdict)}.${next}`,
    isKnown && mistakes?.at(0),
    slow && 'A spec is still running.',
    fault !== undefined && 'Your work could not be checked.',
    ...news.map(({ kind, text }) => isOver && kind !== 'begin' && text),
  ];
  return <>{sentences.map((text) => text && <p key={`${run} ${text}`}>{text}</p>)}</>;
}

function summaryOf({ rules, hunt }: Verdict): string {
  if (hunt) return `${counted(hunt.atLarge, 'bug')} at large`;
  const passed = rules.filter(({ mark }) => mark === 'passes').length;
  return `${passed} of ${counted(rules.length, 'rule')} ${passed === 1 ? 'passes' : 'pass'}`;
}

function useLateness(outline?: Outline): boolean {
  const isChecking = outline?.isOver === false;
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    setLate(false);
    const timer = isChecking ? setTimeout(() => setLate(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isChecking]);
  return isChecking && isLate;
}
