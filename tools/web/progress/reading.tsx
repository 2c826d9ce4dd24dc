// What there is to read for a step: its part of the brief, and its hints.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Prose } from '../learn/prose';
import type { ScreenProps } from '../shell/route';
import { ask, useAnswer, useTopic } from '../shell/server';
import type { Spot } from './report';

interface Props extends Omit<ScreenProps, 'rest'> {
  readonly spot: Spot;
}

export function Brief({ kata, version, spot }: Props): JSX.Element {
  // Not on each save, when the server has a verdict to see to.
  const { value: brief, error } = useAnswer('progress/brief', spot, useTopic('link') === 'open');
  const [isWide, setWide] = useState(false);
  return (
    <section class={`card progress-brief ${isWide ? 'wide' : ''}`} aria-labelledby="progress-brief">
      <div class="progress-brief-top">
        <h2 id="progress-brief" tabIndex={-1}>
          What to do
        </h2>
        <button onClick={() => setWide(!isWide)}>{isWide ? 'Narrow' : 'Widen'}</button>
      </div>
      {error !== undefined && <p class="notice warn">{error}</p>}
      {brief?.introduction && (
        <details class="progress-fold progress-introduction" open={spot.track === 'design'}>
          <summary>How this track works</summary>
          <Prose {...{ kata, version }} html={brief.introduction} />
        </details>
      )}
      {brief && (
        <>
          {spot.track === 'tests' && (
            <p class="progress-aside">Write a test for each thing that this step asked for:</p>
          )}
          <Prose key={brief.step} {...{ kata, version }} html={brief.body} />
          <p class="row progress-links">
            <a href={brief.briefHref}>The whole brief</a>
            <a href={brief.lessonHref}>The lesson</a>
          </p>
        </>
      )}
    </section>
  );
}

/** @param news Changes whenever the hints may have. */
export function Hints({ kata, version, spot, news }: Props & { news: string }): JSX.Element {
  const hints = useAnswer('progress/hints', spot, news).value;
  const { revealed = [], hasMore = true, excuse } = hints ?? {};
  const label = revealed.length === 0 ? 'Show a hint' : 'Show the next hint';
  const reveal = (): unknown => hasMore && ask('progress/reveal', spot).catch(() => undefined);
  return (
    <div class="progress-hints">
      <div aria-live="polite">
        {revealed.map(({ title, html }) => (
          <details key={html} class="progress-fold progress-hint" open>
            <summary>{title}</summary>
            <Prose {...{ kata, version, html }} />
          </details>
        ))}
      </div>
      {/* It is never taken away or disabled outright, since it may have the focus. */}
      <button aria-disabled={!hasMore} onClick={reveal}>
        {hasMore ? label : (excuse ?? 'There are no more hints')}
      </button>
    </div>
  );
}
