// Lessons, briefs, hints and guides: `#/<kata>/learn/<page>/<anchor>`.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { hrefOf, type ScreenProps } from '../shell/route';
import { useAnswer } from '../shell/server';
import { wireMenus } from './page-script';
import { Prose } from './prose';
import { lastRead, useReadingPlace } from './reading-place';

export function LearnScreen({ kata, rest, version }: ScreenProps): JSX.Element {
  const name = rest[0] || lastRead(kata.id)?.name || 'lesson';
  const [agreedTo, agree] = useState<string>();
  const isSure = agreedTo === name;
  const { value: view, error } = useAnswer(
    'learn/page',
    { kataId: kata.id, name, isSure },
    version,
  );
  const article = useRef<HTMLElement>(null);
  const isShown = view?.name === name && view.html !== undefined;
  useReadingPlace({ kataId: kata.id, name, rest }, isShown ? article : undefined);
  useEffect(() => {
    const leaving = new AbortController();
    wireMenus(leaving.signal);
    return () => leaving.abort();
  }, []);

  if (error) {
    return (
      <div class="card" role="alert">
        <h1>This page cannot be shown</h1>
        <p>{error}</p>
        <a href={hrefOf(kata.id, 'learn', 'brief')}>Go to the brief</a>
      </div>
    );
  }
  if (name === 'two-designs' && view?.name !== name) {
    return (
      <div class="learn-page">
        <h1>Two designs</h1>
        <p role="status">Checking your design track first…</p>
      </div>
    );
  }
  if (!view) return <h1 class="unseen">{kata.title}</h1>;
  return (
    <div class="learn" aria-busy={view.name !== name}>
      <div class="learn-navigation" dangerouslySetInnerHTML={{ __html: view.navigation }} />
      <article class="learn-page" ref={article}>
        {view.html === undefined ? (
          <div class="prose">
            <h1>{view.title}</h1>
            <p>
              Your design track does not pass yet, and this page has two answers to it. A hint gives
              less away.
            </p>
            <p class="row">
              <a class="button primary" href={hrefOf(kata.id, 'learn', 'design-hints')}>
                Go to the hints
              </a>
              <button onClick={() => agree(name)}>Show it all the same</button>
            </p>
          </div>
        ) : (
          <Prose kata={kata} html={view.html} version={version} />
        )}
      </article>
    </div>
  );
}
