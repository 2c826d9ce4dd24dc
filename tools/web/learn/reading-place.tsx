// A page arrives after its address has changed, too late for the browser to find the reader's place.
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { hrefOf } from '../shell/route';
import { keep, recall } from './memory';

interface Address {
  readonly kataId: string;
  readonly name: string;
  readonly rest: readonly string[];
}

/** The page, and the entry of the browser's history that showed it. */
export function lastRead(kataId: string): { name: string; visit: string } | undefined {
  return recall(`last/${kataId}`);
}

/** @param article Given once the page that the address names is on show. */
export function useReadingPlace(
  { kataId, name, rest }: Address,
  article?: RefObject<HTMLElement | null>,
): void {
  useLayoutEffect(() => {
    const page = article?.current;
    if (!page) return undefined;
    const visit: string = history.state?.visit ?? String(Math.random());
    const isResumed = !location.hash.split('/')[3];
    const top = recall<number>(`top/${isResumed ? lastRead(kataId)?.visit : visit}`);
    const hash = isResumed ? hrefOf(kataId, 'learn', name) : location.hash;
    history.replaceState({ visit }, '', hash);
    history.scrollRestoration = 'manual';
    keep(`last/${kataId}`, { name, visit });

    const goToAnchor = (): void => goTo(page, isResumed ? undefined : rest[1]);
    if (top === undefined) goToAnchor();
    else scrollTo(0, top);
    const note = (): void => void (location.hash === hash && keep(`top/${visit}`, scrollY));
    note();
    const leaving = new AbortController();
    addEventListener('scroll', note, leaving);
    // A link to the address that is already there changes nothing, so nothing else would follow it.
    const follow = ({ target }: Event): void => {
      if ((target as Element).closest('a')?.hash === hash) goToAnchor();
    };
    addEventListener('click', follow, leaving);
    return () => leaving.abort();
  }, [article, name, rest.join('/')]);
}

function goTo(page: HTMLElement, anchor?: string): void {
  const found = anchor ? page.querySelector<HTMLElement>(`[id="${CSS.escape(anchor)}"]`) : null;
  const target = found ?? page;
  let fold = target.parentElement?.closest('details');
  for (; fold; fold = fold.parentElement?.closest('details')) fold.open = true;
  if (found) found.scrollIntoView();
  else scrollTo(0, 0);
  if (target.tagName === 'DETAILS') return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}
