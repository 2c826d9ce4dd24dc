// A row for each student, and a column for each step and each track that counts.
import type { Tally } from '../../runner';
import type { ClassSummary } from '../output/class-summary';
import { oneLine, type Row } from '../row';
import { type Content, type Markup, markup, tag } from './html';
import { FROM_OVERVIEW, unitFile } from './links';
import { asset } from './page';
import { nameLink, scoreOrOutcome } from './people';
import { finishers, type Unit } from './units';

/** The names of the shades, from `s0` to `s4` in page.css. */
const SHADES = ['none', 'under half', 'half or more', 'nearly all', 'all'];
/** In rem, as the style sheets have them. `rest` is the name, the score and the margins. */
const WIDTH = { page: 84, column: 2.2, rest: 23.5 };

/** Where the window or the paper is too narrow for these columns, each row wraps. */
export function heatMapStyle(units: readonly Unit[]): Markup {
  const needed = Math.ceil(WIDTH.rest + WIDTH.column * units.length);
  const media = needed > WIDTH.page ? 'all' : `(max-width: ${needed}rem)`;
  return markup`<style media="${media}">${asset('wrapped.css')}</style>`;
}

export function heatMap({ rows, katas }: ClassSummary, units: readonly Unit[]): Markup {
  const kinds = units.map(({ kata, step, isStretch }) =>
    step ? (isStretch ? `${kata.title} stretch` : kata.title) : `${kata.title} tracks`,
  );
  const groups = [...new Set(kinds)].map(
    (kind) => markup`<th colspan="${kinds.filter((each) => each === kind).length}">${kind}</th>`,
  );
  const labels = units.map(
    ({ kata, label }) => markup`${katas.length > 1 && `${kata.id.slice(0, 4)} `}${label}`,
  );
  const headings = units.map(
    ({ name, title, label }, index) =>
      markup`<th class="step" title="${name}"><button data-step="${labels[index]}"><span>${title}</span> <b>${label}</b></button></th>`,
  );
  const wholeClass = units.map((unit, index) => {
    const count = finishers(unit, rows);
    const text = count.total === 0 ? '–' : `${Math.floor((100 * count.passed) / count.total)}%`;
    return markup`<td class="s${shadeOf(count)}" data-step="${labels[index]}"><a href="${FROM_OVERVIEW}${unitFile(unit)}" title="${unit.name}">${text}</a></td>`;
  });
  const studentRow = (row: Row): Markup => {
    const cells = units.flatMap((unit, index) => {
      const count = unit.tallyOf(row);
      return count
        ? markup`<td class="s${shadeOf(count)}" data-step="${labels[index]}">${count.passed}/${count.total}</td>`
        : [];
    });
    return markup`<tr data-score="${rankOf(row)}"><th class="who" scope="row">${nameLink(row)}${tagsOf(row)}</th><td class="score">${scoreOrOutcome(row)}</td>${
      cells.length > 0 ? cells : markup`<td colspan="${units.length}" class="blank"></td>`
    }</tr>\n`;
  };
  // The script can sort by any column. Without it, the best score comes first.
  const ranked = rows.toSorted((a, b) => rankOf(b) - rankOf(a));
  return markup`<section id="students"><h2>Every student, step by step</h2>
<div class="tools">
<span><input type="search" autocomplete="off" placeholder="Find a name, id or group" aria-label="Find a name, id or group"> <span role="status" class="quiet"></span></span>
<span class="quiet">Passed: ${SHADES.map((name, shade) => markup`<span class="legend"><i class="key s${shade}"></i>${name}</span> `)}</span>
</div>
<table class="map">
<thead>
<tr class="groups"><td class="who"></td><td class="score"></td>${groups}</tr>
<tr class="sorts"><th class="who"><button>Student</button></th><th class="score" aria-sort="descending"><button>Score</button></th>${headings}</tr>
<tr class="class"><th class="who" scope="row">Students who finished it</th><td class="score"></td>${wholeClass}</tr>
</thead>
<tbody>${ranked.map(studentRow)}</tbody>
</table></section>`;
}

function rankOf({ score }: Row): number {
  return score.total ?? score.soFar ?? -1;
}

function tagsOf({ group, lateness, score }: Row): Content {
  return [
    group && markup` <bdi class="tag">${oneLine(group.name, 60)}</bdi>`,
    lateness && tag('late', 'warning'),
    score.adjustments.length > 0 && tag('adjusted'),
  ];
}

export function shadeOf({ passed, total }: Tally): number {
  if (passed === 0) return 0;
  if (passed === total) return 4;
  if (passed < total / 2) return 1;
  return passed < 0.8 * total ? 2 : 3;
}
