// What the terminal says when the grading is done.
import { plainText, plural } from '../../shared/text';
import { nameAndId, oneLine } from '../row';
import { averagesOf, type ClassSummary, reasonsToLook, scoresOf } from './class-summary';
import { standingText } from './last-run';
import { REPORT } from './out-folder';

const MAX_LISTED = 15;

/** @param ran How many students' work had no stored result. */
export function screenText(
  summary: ClassSummary,
  ran: number,
  files: readonly string[],
  notesOnFiles: readonly string[],
): string {
  const { rows, moves, warnings, copying } = summary;
  const looks = rows
    .filter((row) => reasonsToLook(row).length > 0)
    .sort((a, b) => Number(a.score.total !== null) - Number(b.score.total !== null))
    .map((row) => {
      const reasons = oneLine(reasonsToLook(row).join(' '), 160);
      return `${nameAndId(row)}: ${standingText({ ...row, score: row.score.total })}. ${reasons}`;
    });
  const moved = (moves ?? []).map(
    (move) => `${nameAndId(move)}: ${standingText(move.from)} → ${standingText(move.to)}`,
  );
  const late = rows.flatMap((row) =>
    row.lateness ? `${nameAndId(row)}: ${row.lateness.text}` : [],
  );
  const alike = copying.matches.length;
  const sections = [
    totals(summary, ran),
    moves?.length === 0 ? ['No score has moved since the last run.'] : list('Moved', moved),
    list('Needs a look', looks),
    list('Late', late),
    [
      ...(alike > 0 ? [`Similar code: ${plural(alike, 'pair')}, side by side in ${REPORT}.`] : []),
      ...copying.notes.map((note) => oneLine(note)),
    ],
    gradebookLines(summary),
    list('Warnings', warnings),
    ['Written:', ...files.map((file) => `  ${file}`)],
    notesOnFiles.map((note) => oneLine(note, 2000)),
  ];
  const texts = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return plainText(texts.join('\n\n'));
}

function totals({ rows }: ClassSummary, ran: number): string[] {
  const counts = ['graded', 'missing', 'ungradable', 'grader-fault']
    .map((outcome) => [rows.filter((row) => row.outcome === outcome).length, outcome])
    .filter(([count]) => count !== 0);
  const lines = [
    `${plural(rows.length, 'student')}: ${counts.map((pair) => pair.join(' ')).join(', ')}.`,
    ran === 0 ? 'No work needed running.' : `Ran the work of ${plural(ran, 'student')}.`,
  ];
  const scores = scoresOf(rows);
  if (scores.length === 0) return lines;
  const { median, mean } = averagesOf(scores);
  return [...lines, `Median ${median}, mean ${mean}, from ${scores[0]} to ${scores.at(-1)}.`];
}

function gradebookLines({ gradebook }: ClassSummary): string[] {
  if (!gradebook) return [];
  const { written, column, notInGradebook, notGraded, notes } = gradebook;
  return [
    `Gradebook: ${plural(written, 'score')} filled in under "${oneLine(column)}".`,
    ...list('Handed in, but not in the gradebook', notInGradebook.map(nameAndId)),
    ...list('In the gradebook, but given no score', notGraded.map(nameAndId)),
    ...list('Notes', notes),
  ];
}

function list(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const rest = items.length - MAX_LISTED;
  const shown = [
    ...items.slice(0, MAX_LISTED),
    ...(rest > 0 ? [`and ${rest} more: see ${REPORT}`] : []),
  ];
  return [`${heading} (${items.length}):`, ...shown.map((item) => `  ${oneLine(item)}`)];
}
