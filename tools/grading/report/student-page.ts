// One student: their score and how it came about, and then their work.
import type { Settings } from '../../assignment/settings';
import { countedTracks, shareOfSpecs, shareOfTrack, TRACK_TITLES } from '../../assignment/shares';
import type { Match } from '../copying';
import { reasonsToLook } from '../output/class-summary';
import { oneLine, type Row } from '../row';
import { type Content, facts, list, type Markup, markup } from './html';
import { studentFile } from './links';
import { matchLink } from './matches';
import { asset, pageHtml } from './page';
import { scoreOrOutcome } from './people';

export interface StudentPage {
  readonly row: Row;
  readonly settings: Settings;
  /** The other members of their group. */
  readonly mates: readonly Row[];
  readonly matches: readonly Match[];
  readonly pager: Markup;
  readonly work?: Markup;
}

export function studentPage(page: StudentPage): string {
  const { row, settings, pager, work } = page;
  const name = oneLine(row.name, 200);
  return pageHtml({
    title: name,
    head: markup`<style>${asset('code.css')}</style>`,
    header: markup`${pager}<h1><bdi>${name}</bdi> ${row.id !== row.name && markup`<bdi class="quiet">${oneLine(row.id, 200)}</bdi>`}</h1>`,
    main: markup`<div class="pair">${scoreSection(row, settings)}${aboutSection(page)}</div>${work}`,
  });
}

function scoreSection(row: Row, settings: Settings): Markup {
  const { score, lateness, marking } = row;
  const line = (label: Content, points: Content): Markup =>
    markup`<tr><th scope="row">${label}</th><td>${points}</td></tr>`;
  const part = (label: string, points: number | undefined, most: number): Content =>
    points !== undefined && line(label, markup`${points} <span class="quiet">of ${most}</span>`);
  const aside = (text: string): Markup => markup`<div class="quiet words">${text}</div>`;
  const criteria = marking?.criteria.map(({ name, points, most }) =>
    aside(`${name}: ${points ?? '–'} of ${most}`),
  );
  const isSet = score.adjustments.some((adjustment) => adjustment.score !== undefined);
  const lines = [
    part('Specs', score.specs, shareOfSpecs(settings)),
    part('Style', score.style, settings.style.share),
    countedTracks(settings).map((track) =>
      part(`${TRACK_TITLES[track]} track`, score[track], shareOfTrack(settings, track)),
    ),
    settings.marked &&
      row.outcome === 'graded' &&
      line(
        markup`Marked by hand${criteria}`,
        markup`${score.marked ?? 'awaited'} <span class="quiet">of ${settings.marked.share}</span>`,
      ),
    part('Extra credit, up to a score of 100', score.extraCredit, settings.extraCredit),
    score.adjustments.map(({ points = 0, score: set, comment }) =>
      line(
        markup`Adjustment${aside(comment)}`,
        set === undefined ? signed(points) : `set to ${set}`,
      ),
    ),
    lateness &&
      line(
        markup`Lateness${aside(lateness.text)}${isSet && aside('A score that is set by hand is final.')}`,
        signed(-(score.late ?? 0)),
      ),
  ];
  return markup`<section id="score"><h2>Score</h2>
<p class="total">${scoreOrOutcome(row)}${score.total !== null && markup` <span class="quiet">of 100</span>`}</p>
<table class="sum">${lines}</table></section>`;
}

function signed(points: number): string {
  return points === 0 ? '0' : `${points > 0 ? '+' : '−'}${Math.abs(points)}`;
}

function aboutSection({ row, mates, matches }: StudentPage): Markup {
  const { group, edition, timing, marking, notes, settled = [], feedbackFile } = row;
  const reasons = reasonsToLook(row);
  const texts = (items: readonly string[]): Content =>
    list(items.map((item) => oneLine(item, 2000)));
  const links = mates.map(
    ({ id, name }) => markup`<a href="${studentFile(id)}"><bdi>${oneLine(name, 200)}</bdi></a>`,
  );
  return markup`<section id="about"><h2>About this work</h2>${facts({
    'Handed in': timing?.at?.replace('T', ' '),
    'Needs a look': texts(reasons),
    Settled: texts(settled),
    'Similar code': list(matches.map((match) => matchLink(match, row))),
    Group: group && markup`<bdi>${oneLine(group.name)}</bdi>${list(links, 'inline')}`,
    "Marker's comment": marking?.comment && markup`<div class="words">${marking.comment}</div>`,
    Notes: texts(notes.filter((note) => !reasons.includes(note))),
    Edition: edition,
    Feedback: markup`<a href="../${encodeURI(feedbackFile)}">What the student is told</a>`,
  })}</section>`;
}
