// A row for each student, and a column for each step and each track that counts.
import { type Step, type Track, TRACKS } from '../../course';
import type { Tally } from '../../runner';
import { adjustmentText } from '../feedback';
import type { ClassSummary } from '../output/class-summary';
import { oneLine, type Row } from '../row';
import { countedTracks, TRACK_TITLES } from '../../assignment/shares';
import { type Content, type Markup, markup } from './html';
import { nameLink, scoreOrOutcome } from './people';

/** The names of the shades, from `s0` to `s4` in report.css. */
const SHADES = ['none', 'under half', 'half or more', 'nearly all', 'all'];

export function heatMap({ rows, katas, settings }: ClassSummary): Markup {
  const tracks = countedTracks(settings);
  const headings = katas.flatMap(({ steps }) => [
    ...steps.map(stepHeading),
    ...tracks.map(trackHeading),
  ]);
  const groups = katas.flatMap(({ title, steps }) => [
    group(title, steps.filter(({ tier }) => tier === 'core').length),
    group('stretch', steps.filter(({ tier }) => tier === 'stretch').length),
    group('tracks', tracks.length),
  ]);
  const graded = rows.filter(({ outcome }) => outcome === 'graded').map(talliesOf);
  const wholeClass = headings.map((_, index) => {
    const passed = graded.reduce((sum, tallies) => sum + tallies[index].passed, 0);
    const total = graded.reduce((sum, tallies) => sum + tallies[index].total, 0);
    const text = total === 0 ? '' : `${Math.floor((100 * passed) / total)}%`;
    return markup`<td class="s${shadeOf({ passed, total })}">${text}</td>`;
  });
  // The script can sort by name. Without it, the best score comes first.
  const ranked = rows.toSorted((a, b) => (b.score.total ?? -1) - (a.score.total ?? -1));
  return markup`<section id="students"><h2>Every student, step by step</h2>
<div class="tools">
<input type="search" placeholder="Find a name or id" aria-label="Find a name or id">
<span class="quiet">Specs passed: ${SHADES.map((name, shade) => markup`<span class="legend"><i class="key s${shade}"></i>${name}</span> `)}</span>
</div>
<div class="map" tabindex="0"><table>
<thead>
<tr><th class="who"></th><th></th>${groups}</tr>
<tr><th class="who"><button>Student</button></th><th aria-sort="descending"><button>Score</button></th>${headings}</tr>
<tr><th class="who">Whole class</th><th></th>${wholeClass}</tr>
</thead>
<tbody>${ranked.map((row) => studentRow(row, headings.length))}</tbody>
</table></div></section>`;
}

function group(label: string, width: number): Content {
  return width > 0 && markup`<th colspan="${width}" class="group">${label}</th>`;
}

function trackHeading(track: Track): Markup {
  const title = TRACK_TITLES[track];
  return markup`<th class="step" title="The ${track} track"><button><span>${title}</span>${title[0]}</button></th>`;
}

function stepHeading({ number, title }: Step): Markup {
  return markup`<th class="step" title="Step ${number}: ${title}"><button><span>${title}</span>${number}</button></th>`;
}

function studentRow(row: Row, width: number): Markup {
  const { score, outcome } = row;
  const cells = talliesOf(row).map(
    (tally) => markup`<td class="s${shadeOf(tally)}">${tally.passed}/${tally.total}</td>`,
  );
  const comments = oneLine(score.adjustments.map(adjustmentText).join(' '));
  return markup`<tr><th class="who" scope="row">${nameLink(row)}</th><td class="score">${
    comments && markup`<span title="${comments}">✎</span> `
  }${scoreOrOutcome(row)}</td>${
    outcome === 'graded' ? cells : markup`<td colspan="${width}" class="blank"></td>`
  }</tr>\n`;
}

function talliesOf({ katas }: Row): Tally[] {
  return katas.flatMap(({ steps, tracks }) => [
    ...steps,
    ...TRACKS.flatMap((track) => tracks[track] ?? []),
  ]);
}

function shadeOf({ passed, total }: Tally): number {
  if (passed === 0) return 0;
  if (passed === total) return 4;
  if (passed < total / 2) return 1;
  return passed < 0.8 * total ? 2 : 3;
}
