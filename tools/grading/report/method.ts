// How the class was graded.
import path from 'node:path';
import { policyText } from '../../assignment/late';
import { countedTracks, shareOfTrack } from '../../assignment/shares';
import { plural } from '../../shared/text';
import type { ClassSummary } from '../output/class-summary';
import { facts, type Markup, markup } from './html';
import type { Unit } from './units';

const TOLD = { count: 'only how many pass', titles: 'their titles', full: 'everything about them' };

export function method(summary: ClassSummary, units: readonly Unit[]): Markup {
  const { katas, rows, settings, conditions, protection } = summary;
  const { stepWeights, style, extraCredit, adjustments, marked, late, copying } = settings;
  const { limits, specs, hiddenSpecs, tools } = conditions;
  const score = [
    Object.keys(stepWeights).length > 0
      ? 'The pass rate, with weighted steps'
      : 'The core pass rate',
    style.share > 0 && `${style.share}% for style (${style.checks.join(', ')})`,
    ...countedTracks(settings).map(
      (track) => `${shareOfTrack(settings, track)}% for the ${track} track`,
    ),
    marked && `${marked.share}% marked by hand`,
    extraCredit > 0 && `up to ${plural(extraCredit, 'point')} of extra credit`,
    adjustments.length > 0 && `${plural(adjustments.length, 'adjustment')} by hand`,
  ];
  const assigned = katas.map((kata) => {
    const numbers = units.flatMap((unit) => (unit.kata === kata && unit.step?.number) || []);
    return `${kata.title}, ${numbers.length === 1 ? 'step' : 'steps'} ${runsOf(numbers)}`;
  });
  const groups = new Set(rows.flatMap(({ group }) => group?.id ?? []));
  const editions = rows.flatMap(({ edition }) => edition ?? []);
  const versions = Object.entries({ ...specs, ...(hiddenSpecs && { hidden: hiddenSpecs }), tools });
  return markup`<section id="method"><h2>How this was graded</h2>${facts({
    Assigned: `${assigned.join('; ')}.`,
    Score: `${score.filter(Boolean).join('; ')}.`,
    Rubric:
      marked &&
      Object.entries(marked.rubric)
        .map(([name, most]) => `${name} (${most})`)
        .join(', '),
    Lateness: late && `${policyText(late)} It comes off last, unless a score was set by hand.`,
    Groups: groups.size > 0 && `${plural(groups.size, 'group')}, with a row for each member.`,
    'Hidden specs':
      settings.hiddenSpecs && `Students are told ${TOLD[settings.hiddenSpecs.feedback]}.`,
    'Past terms':
      copying?.pastTerms && `Compared with the work in ${path.basename(copying.pastTerms)}.`,
    Editions: [...new Set(editions)]
      .map((id) => `${id} (${plural(editions.filter((each) => each === id).length, 'student')})`)
      .join(', '),
    Protection: protection.description,
    Limits: `${limits.timeoutMs / 1000} s a spec, ${limits.memoryMb} MB, ${plural(limits.studentMinutes, 'minute')} a student.`,
    Fingerprints: versions.map(([name, hash]) => `${name} ${hash.slice(0, 8)}`).join(', '),
  })}</section>`;
}

/** `1 to 5, 8` */
function runsOf(numbers: readonly number[]): string {
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return numbers
    .filter((number) => !numbers.includes(number - 1))
    .map((start, index) => (start === ends[index] ? start : `${start} to ${ends[index]}`))
    .join(', ');
}
