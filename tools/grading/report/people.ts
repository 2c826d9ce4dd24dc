// The parts of the report that list people.
import { plural } from '../../shared/text';
import { type ClassSummary, reasonsToLook } from '../output/class-summary';
import { standingText } from '../output/last-run';
import { GRADEBOOK } from '../output/out-folder';
import { nameAndId, oneLine, type Row } from '../row';
import { type Content, type Markup, markup } from './html';

/** The name, as a link to the student's feedback. */
export function nameLink({ id, name, feedbackFile }: Row): Markup {
  const link = markup`<a href="${encodeURI(feedbackFile)}"><bdi>${oneLine(name, 60)}</bdi></a>`;
  return id === name ? link : markup`${link} <bdi class="quiet">${oneLine(id, 40)}</bdi>`;
}

export function scoreOrOutcome({ score, outcome }: Row): Markup {
  return score.total === null
    ? markup`<span class="tag ${outcome}">${outcome}</span>`
    : markup`${score.total}`;
}

export function needsALook({ rows }: ClassSummary): Markup {
  const looks = rows.filter((row) => reasonsToLook(row).length > 0);
  const group = (heading: string, members: readonly Row[]): Content =>
    members.length > 0 &&
    markup`<h3>${heading} (${members.length})</h3>${table(
      ['Student', 'Result', 'Why'],
      members.map((row) => [
        nameLink(row),
        scoreOrOutcome(row),
        reasonsToLook(row).map((reason) => markup`<div>${oneLine(reason)}</div>`),
      ]),
    )}`;
  const unscored = looks.filter(({ score }) => score.total === null);
  const scored = looks.filter(({ score }) => score.total !== null);
  return markup`<section id="look"><h2>Needs a look</h2>
${looks.length === 0 && markup`<p class="quiet">Nobody.</p>`}
${group('No score until you set one', unscored)}
${group('Scored, but worth checking', scored)}</section>`;
}

export function movedSection({ moves }: ClassSummary): Content {
  if (!moves) return undefined;
  if (moves.length === 0) {
    return markup`<section id="moved" class="quiet">No score has moved since the last run.</section>`;
  }
  const lines = moves.map((move) => [
    markup`<bdi>${nameAndId(move)}</bdi>`,
    standingText(move.from),
    standingText(move.to),
  ]);
  return markup`<section id="moved"><h2>Moved since the last run (${moves.length})</h2>
${table(['Student', 'Was', 'Is'], lines)}</section>`;
}

export function gradebookSection({ gradebook }: ClassSummary): Content {
  if (!gradebook) return undefined;
  const { written, column, notInGradebook, notGraded, notes } = gradebook;
  const list = (heading: string, items: readonly string[], kind: string): Content =>
    items.length > 0 &&
    markup`<h3>${heading} (${items.length})</h3>
<ul class="${kind}">${items.map((item) => markup`<li><bdi>${item}</bdi></li>`)}</ul>`;
  return markup`<section id="gradebook"><h2>Gradebook</h2>
<p>${plural(written, 'score')} filled in under “<bdi>${column}</bdi>” in <a href="${GRADEBOOK}">${GRADEBOOK}</a>.</p>
${list('Handed in, but not in the gradebook', notInGradebook.map(nameAndId), 'names')}
${list('In the gradebook, but given no score', notGraded.map(nameAndId), 'names')}
${list('Notes', notes, 'notes')}</section>`;
}

function table(headings: readonly string[], lines: readonly (readonly Content[])[]): Markup {
  return markup`<div class="wide"><table class="people">
<thead><tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr></thead>
<tbody>${lines.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}
