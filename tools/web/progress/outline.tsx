// Where the student is: the tracks, the steps, and what the last save meant.
import type { JSX } from 'preact';
import type { Course } from '../shell/feature';
import { hrefOf } from '../shell/route';
import { useTopic } from '../shell/server';
import { hrefTo, TRACK_TITLES } from './address';
import { MARK_WORDS, MarkIcon } from './marks';
import type { Mark, News, Offer, Outline } from './report';

interface Props {
  readonly outline: Outline;
}

const TONES: Record<News['kind'], string> = {
  begin: '',
  obstacle: '',
  completed: 'good',
  done: 'good',
  broken: 'bad',
  missing: 'bad',
};

export function Tracks({ outline, isLate }: Props & { isLate: boolean }): JSX.Element {
  const { kataId, track, tracks, score } = outline;
  const { passed = 0, total = 0 } = score?.core ?? {};
  const figures = [
    `${passed} of ${total}${track === 'tests' ? ' bugs caught' : ''}`,
    ...(score?.rate === undefined ? [] : [`${score.rate}%`]),
    ...(score?.stretch.total ? [`stretch ${score.stretch.passed} of ${score.stretch.total}`] : []),
  ];
  return (
    <div class="progress-top">
      {tracks.length > 1 && (
        <nav class="progress-tracks" aria-label="Tracks">
          {tracks.map((each) => (
            <a
              href={hrefTo(each === track ? outline : { kataId, track: each })}
              aria-current={each === track || undefined}
            >
              {TRACK_TITLES[each]}
            </a>
          ))}
        </nav>
      )}
      <p class={`progress-score ${isLate ? 'progress-old' : ''}`}>
        <span>{[...(score ? figures : []), ...(isLate ? ['checking…'] : [])].join(' · ')}</span>
        <span class="progress-bar">
          <span style={{ width: `${total && (100 * passed) / total}%` }} />
        </span>
      </p>
    </div>
  );
}

export function Steps({ outline, isLate }: Props & { isLate: boolean }): JSX.Element {
  const wordsFor = (mark: Mark): string =>
    outline.track === 'tests' && ['fails', 'unbegun'].includes(mark)
      ? 'bugs at large'
      : MARK_WORDS[mark];
  const notes = [...new Set(outline.steps.map(({ note }) => note))].sort(
    (a, b) => a.length - b.length,
  );
  return (
    <nav class="progress-steps" aria-label="Steps">
      {notes.map((group) => (
        <div key={group}>
          {group && <span>{group}</span>}
          {outline.steps
            .filter(({ note }) => note === group)
            .map(({ number, title, note, mark, isOld }) => {
              const isGrey = isOld && isLate;
              const state = wordsFor(isGrey ? 'waiting' : mark);
              const name = `Step ${number}: ${title}${note && ` (${note})`}, ${state}`;
              return (
                <a
                  key={number}
                  class={`${mark} ${isGrey ? 'progress-old' : ''}`}
                  href={hrefTo({ ...outline, step: number })}
                  title={name}
                  aria-label={name}
                  aria-current={number === outline.step ? 'step' : undefined}
                >
                  <MarkIcon mark={mark} />
                  {number}
                </a>
              );
            })}
        </div>
      ))}
    </nav>
  );
}

export function NewsView({ outline }: Props): JSX.Element {
  const { kataId, npx } = outline;
  return (
    <>
      {outline.news.map((news) => (
        <div key={news.kind} class={`notice progress-news ${TONES[news.kind]}`}>
          <p>
            {news.kind === 'begin' && 'Begin here: read what to do, '}
            {news.text}
            {news.kind === 'missing' && ' Put it back, or start afresh: '}
            {news.kind === 'missing' && <code>{`${npx} boardwork reset ${kataId}`}</code>}
          </p>
          {news.kind === 'done' && news.offers.length > 0 && (
            <ul>
              {news.offers.map((offer) => (
                <li key={offer.kind}>{offerOf(offer, outline)}</li>
              ))}
            </ul>
          )}
        </div>
      ))}
    </>
  );
}

function offerOf(offer: Offer, { kataId, npx }: Outline): JSX.Element {
  switch (offer.kind) {
    case 'score':
      return (
        <>
          Your score, with {offer.otherParts.join(' and ')}: <code>{npx} boardwork check</code>
        </>
      );
    case 'play':
      return <a href={hrefOf(kataId, 'play')}>Play your game</a>;
    case 'submit':
      return (
        <>
          Hand it in: <code>{`${npx} boardwork submit ${kataId}`}</code>
        </>
      );
    case 'tracks':
      return (
        <>
          Go further with{' '}
          {offer.tracks.map((track, at) => [
            at > 0 && ' and ',
            <a href={hrefTo({ kataId, track })}>{TRACK_TITLES[track].toLowerCase()}</a>,
          ])}
        </>
      );
    case 'compare':
      return (
        <a href={hrefOf(kataId, 'learn', 'two-designs')}>Compare your design with two others</a>
      );
  }
}

export function Katas({ outline }: Props): JSX.Element {
  const katas = useTopic<Course>('course')?.katas ?? [];
  return (
    <nav class="progress-katas" aria-label="Pass rates">
      {katas.map(({ id, title }) => (
        <a href={hrefOf(id, 'progress')} aria-current={id === outline.kataId || undefined}>
          {title} <span>{outline.rates[id]}</span>
        </a>
      ))}
    </nav>
  );
}
