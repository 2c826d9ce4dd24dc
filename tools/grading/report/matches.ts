// Similar code: the list in the overview, and each match side by side.
import { plural } from '../../shared/text';
import type { Match, Party, Span } from '../copying';
import type { ClassSummary } from '../output/class-summary';
import { nameAndId, oneLine, type Row } from '../row';
import { type Content, list, type Markup, markup, table } from './html';
import { type Base, FROM_OVERVIEW, matchFile, studentFile } from './links';
import { Listing } from './listing';
import { asset, pageHtml } from './page';
import { sourcesIn } from './sources';

const MAX_PASSAGES = 25;
const MAX_PASSAGE_LINES = 150;
const CONTEXT = 2;
const EVIDENCE =
  'A match is evidence for you to weigh, and it changes no score. Code can be alike because of a ' +
  'lecture, a tutor, help that you allowed, or a task that has one natural answer.';

export function copyingSection({ copying: { matches, notes } }: ClassSummary): Content {
  if (matches.length + notes.length === 0) return undefined;
  const lines = matches.map((match) => [
    partyLink(match.left, FROM_OVERVIEW),
    partyLink(match.right, FROM_OVERVIEW),
    markup`<a href="${FROM_OVERVIEW}${matchFile(match)}">${percentOf(match)} of ${subjectOf(match)} in common</a>`,
  ]);
  return markup`<section id="copying"><h2>Similar code (${matches.length})</h2>
${lines.length > 0 && markup`<p>${EVIDENCE}</p>${table(['Student', 'Compared with', 'Side by side'], lines)}`}
${list(notes, 'notes quiet')}</section>`;
}

/** For the page of one of the two, or of a member of their group. */
export function matchLink(match: Match, { id, group }: Row): Markup {
  const { left, right } = match;
  const isLeft = left.id === id || group?.members.some((member) => member.id === left.id);
  return markup`<a href="${matchFile(match)}">${percentOf(match)} of ${subjectOf(match)} in common with <bdi>${partyName(isLeft ? right : left)}</bdi></a>`;
}

export function matchName({ left, right }: Match): string {
  return `${partyName(left)} and ${partyName(right)}`;
}

export function matchPage(match: Match, notes: readonly string[], pager: Markup): string {
  const { left, right, kataId, passages } = match;
  const [leftSide, rightSide] = [sideOf(left, kataId), sideOf(right, kataId)];
  const shown = passages.slice(0, MAX_PASSAGES).map(
    (passage, index) => markup`<section><h2>Passage ${index + 1} of ${passages.length}</h2>
<div class="sides">${leftSide(passage.left)}${rightSide(passage.right)}</div></section>`,
  );
  const rest = passages.length - shown.length;
  return pageHtml({
    title: matchName(match),
    head: markup`<style>${asset('code.css')}</style>`,
    header: markup`${pager}<h1>${partyLink(left, '')} and ${partyLink(right, '')}</h1>`,
    main: markup`<section id="evidence"><h2>${percentOf(match)} of the compared code in ${subjectOf(match)} is in common</h2>
<p>${EVIDENCE} It does not show who wrote it first. The lines that match are shaded, longest passage first.</p>
${list(notes, 'notes quiet')}</section>${shown}
${rest > 0 && markup`<p>Not shown: ${plural(rest, 'shorter passage')}.</p>`}`,
  });
}

function sideOf(party: Party, kataId: string): (span: Span) => Markup {
  const sources = sourcesIn(party.dir, kataId);
  const listings = new Map<string, Listing>();
  return ({ file, from, to }) => {
    const listing = listings.get(file) ?? new Listing(sources.get(file) ?? '');
    listings.set(file, listing);
    const end = Math.min(to, from + MAX_PASSAGE_LINES);
    const top = [from - CONTEXT, end] as const;
    return markup`<div class="file"><h3><bdi>${partyName(party)}</bdi> <bdi class="quiet">${file}, lines ${from} to ${to}</bdi></h3>
${listing.html([top, [to, to + CONTEXT]], [[from, to]])}</div>`;
  };
}

function partyName(party: Party): string {
  if (party.kind === 'reference') return party.name;
  return party.kind === 'past' ? `${oneLine(party.name, 120)} (a past term)` : nameAndId(party);
}

function partyLink(party: Party, base: Base): Markup {
  const name = markup`<bdi>${partyName(party)}</bdi>`;
  return party.kind === 'student'
    ? markup`<a href="${base}${studentFile(party.id)}">${name}</a>`
    : name;
}

function subjectOf({ kataId, track }: Match): string {
  return track ? `the ${track} track of ${kataId}` : kataId;
}

function percentOf({ share }: Match): string {
  return `${Math.round(100 * share)}%`;
}
