// The parts of the report that list people.
import { plural } from '../../shared/text';
import { type ClassSummary, reasonsToLook } from '../output/class-summary';
import { standingText } from '../output/last-run';
import { GRADEBOOK } from '../output/out-folder';
import { nameAndId, oneLine, type Row } from '../row';
import { type Content, list, type Markup, markup, table, tag } from './html';
import { FROM_OVERVIEW, studentFile } from './links';

/** The name, as a link from the overview to the student's page. */
export function nameLink({ id, name }: Row): Markup {
  const link = markup`<a href="${FROM_OVERVIEW}${studentFile(id)}"><bdi>${oneLine(name, 120)}</bdi></a>`;
  return id === name ? link : markup`${link} <bdi class="quiet">${oneLine(id, 60)}</bdi>`;
}

export function isAwaited({ score }: Row): boolean {
  return score.total === null && score.soFar !== undefined;
}

export function scoreOrOutcome(row: Row): Markup {
  const { score, outcome } = row;
  if (isAwaited(row)) return markup`${score.soFar}${tag('so far')}`;
  return score.total === null
    ? tag(outcome, outcome === 'missing' ? '' : 'warning')
    : markup`${score.total}`;
}

export function needsALook({ rows }: ClassSummary): Markup {
  const looks = rows.filter((row) => reasonsToLook(row).length > 0);
  const group = (heading: string, members: readonly Row[], why = reasonsToLook): Content =>
    members.length > 0 &&
    markup`<h3>${heading} (${members.length})</h3>${table(
      ['Student', 'Result', 'Why'],
      members.map((row) => [
        nameLink(row),
        scoreOrOutcome(row),
        why(row).map((reason) => markup`<div>${oneLine(reason)}</div>`),
      ]),
    )}`;
  const hasScore = (row: Row): boolean => row.score.total !== null || isAwaited(row);
  const settlement = ({ settled = [], score }: Row): string[] => [
    ...settled,
    ...score.adjustments.map(({ comment }) => `Settled: ${comment}`),
  ];
  return markup`<section id="look"><h2>Needs a look</h2>
${looks.length === 0 && markup`<p class="quiet">Nobody.</p>`}
${group(
  'No score until you set one',
  looks.filter((row) => !hasScore(row)),
)}
${group('Scored, but worth checking', looks.filter(hasScore))}
${group(
  'Settled by an adjustment',
  rows.filter(({ settled }) => settled?.length),
  settlement,
)}</section>`;
}

export function lateSection({ rows }: ClassSummary): Content {
  const lines = rows.flatMap((row) => {
    const cost = row.score.late ? `${plural(row.score.late, 'point')} off` : 'Nothing off';
    const text =
      row.lateness && markup`<div>${row.lateness.text}</div><div class="quiet">${cost}</div>`;
    return text ? [[nameLink(row), scoreOrOutcome(row), text]] : [];
  });
  return (
    lines.length > 0 &&
    markup`<section id="late"><h2>Late (${lines.length})</h2>${table(['Student', 'Result', 'How late'], lines)}</section>`
  );
}

export function movedSection({ moves }: ClassSummary): Content {
  if (!moves) return undefined;
  if (moves.length === 0) {
    return markup`<section id="moved" class="quiet">No score has moved since the last run.</section>`;
  }
  const lines = moves.map((move) => [
    markup`<bdi>${nameAndId(move)}</bdi>`,
    `was ${standingText(move.from)}`,
    `now ${standingText(move.to)}`,
  ]);
  return markup`<section id="moved"><h2>Moved since the last run (${moves.length})</h2>
${table(['Student', 'Before', 'Now'], lines)}</section>`;
}

export function gradebookSection({ gradebook }: ClassSummary): Content {
  if (!gradebook) return undefined;
  const { written, column, notInGradebook, notGraded, notes } = gradebook;
  const part = (heading: string, items: readonly string[], kind: string): Content =>
    items.length > 0 &&
    markup`<h3>${heading} (${items.length})</h3>${list(
      items.map((item) => markup`<bdi>${item}</bdi>`),
      kind,
    )}`;
  return markup`<section id="gradebook"><h2>Gradebook</h2>
<p>${plural(written, 'score')} filled in under “<bdi>${column}</bdi>” in <a href="${GRADEBOOK}">${GRADEBOOK}</a>.</p>
${part('Handed in, but not in the gradebook', notInGradebook.map(nameAndId), 'names')}
${part('In the gradebook, but given no score', notGraded.map(nameAndId), 'names')}
${part('Notes', notes, 'notes')}</section>`;
}
