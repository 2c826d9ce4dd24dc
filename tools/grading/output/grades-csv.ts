import { stringify } from 'csv-stringify/sync';
import type { Tally } from '../../runner';
import { adjustmentText } from '../feedback';
import { oneLine, type Row } from '../row';
import { countedTracks } from '../../assignment/shares';
import { type ClassSummary, reasonsToLook } from './class-summary';

type Column = readonly [string, (row: Row) => string | number | null | undefined];

/** Someone who has no score gets an empty cell, and never a 0. */
export function gradesCsv({ rows, katas, settings }: ClassSummary): string {
  const tracks = countedTracks(settings);
  const counts = katas.flatMap(({ id }, index) => [
    ...(['core', 'stretch'] as const).flatMap((tier) =>
      tallyColumns(`${id} ${tier}`, (row) => row.katas.at(index)?.[tier]),
    ),
    ...tracks.flatMap((track) =>
      tallyColumns(`${id} ${track}`, (row) => row.katas.at(index)?.tracks[track]),
    ),
  ]);
  const parts: Column[] = [
    ['spec points', ({ score }) => score.specs],
    ['style points', ({ score }) => score.style],
    ...tracks.map((track): Column => [`${track} points`, ({ score }) => score[track]]),
    ['extra credit', ({ score }) => score.extraCredit],
  ];
  // These come last, so that the other columns keep their places from one class to the next.
  const occasional: Column[] = [
    ['group', ({ group }) => group?.name],
    ['marked points', ({ score }) => score.marked],
    ['score before marks', ({ score }) => score.soFar],
    ['late', ({ lateness }) => lateness?.text],
    ['late penalty', ({ score }) => score.late],
    ['edition', ({ edition }) => edition],
  ];
  const columns: Column[] = [
    ['id', ({ id }) => id],
    ['name', ({ name }) => name],
    ['outcome', ({ outcome }) => outcome],
    ['score', ({ score }) => score.total],
    ...counts,
    ...(settings.style.share > 0 || settings.extraCredit > 0 || tracks.length > 0 || settings.marked
      ? parts
      : []),
    ['adjustments', ({ score }) => score.adjustments.map(adjustmentText).join(' | ')],
    ['needs a look', (row) => reasonsToLook(row).join(' | ')],
    ['feedback', ({ feedbackFile }) => feedbackFile],
    ...occasional.filter(([, valueOf]) => rows.some((row) => valueOf(row) !== undefined)),
  ];
  const table = rows.map((row) => columns.map(([, valueOf]) => valueOf(row)));
  // The byte-order mark is how Excel knows to read accents as UTF-8.
  return stringify([columns.map(([heading]) => heading), ...table], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    // A spreadsheet that splits at semicolons would start a new cell after one.
    cast: { string: (text) => oneLine(text, 2000).replace(/;(?=[\s"]*[=+\-@])/g, ";'") },
  });
}

function tallyColumns(name: string, tallyOf: (row: Row) => Tally | undefined): Column[] {
  return [
    [`${name} passed`, (row) => tallyOf(row)?.passed],
    [`${name} total`, (row) => tallyOf(row)?.total],
  ];
}
