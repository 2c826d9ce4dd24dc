// A page arrives after its address has changed, too late for the browser to find the reader's place.
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { hrefOf } from '../shell/route';
import { keep, recall } from '../shell/memory';

interface Address {
  readonly kataId: string;
  readonly name: string;
  readonly rest: readonly string[];
}

/** By block and not by pixel, since the results of examples are gone when the reader comes back. */
interface Place {
  readonly block: number;
  /** How far that block was from the top of the window. */
  readonly top: number;
  readonly openFolds: readonly boolean[];
}

const FOLDS = '.prose-fold:not(.predict *)';
const BLOCKS = '.prose > *';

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
    const place = recall<Place>(`place/${isResumed ? lastRead(kataId)?.visit : visit}`);
    const hash = isResumed ? hrefOf(kataId, 'learn', name) : location.hash;
    history.replaceState({ visit }, '', hash);
    history.scrollRestoration = 'manual';
    keep(`last/${kataId}`, { name, visit });

    if (place) returnTo(page, place);
    else if (!isResumed) goTo(page, rest[1]);
    const note = (): void => void (location.hash === hash && keep(`place/${visit}`, placeIn(page)));
    note();
    const leaving = new AbortController();
    const { signal } = leaving;
    addEventListener('scroll', note, { signal });
    page.addEventListener('toggle', note, { signal, capture: true });
    // A link to the address that is already there changes nothing, so nothing else would follow it.
    const follow = ({ target }: Event): void => {
      if ((target as Element).closest('a')?.hash === hash) goTo(page, rest[1]);
    };
    addEventListener('click', follow, { signal });
    return () => leaving.abort();
  }, [article, name, rest.join('/')]);
}

function placeIn(page: HTMLElement): Place {
  const boxes = [...page.querySelectorAll(BLOCKS)].map((block) => block.getBoundingClientRect());
  const block = boxes.findIndex(({ bottom }) => bottom > 0);
  const openFolds = [...page.querySelectorAll<HTMLDetailsElement>(FOLDS)].map(({ open }) => open);
  return { block, top: boxes[block]?.top ?? 0, openFolds };
}

function returnTo(page: HTMLElement, { block, top, openFolds }: Place): void {
  page
    .querySelectorAll<HTMLDetailsElement>(FOLDS)
    .forEach((fold, at) => (fold.open = openFolds[at]));
  const found = page.querySelectorAll(BLOCKS).item(block);
  if (found) scrollBy(0, found.getBoundingClientRect().top - top);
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
