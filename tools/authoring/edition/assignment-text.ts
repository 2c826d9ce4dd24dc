// The part of an edition's README that says what is asked for, and how it is scored.
import { policyText } from '../../assignment/late';
import { parseSettings, type Settings } from '../../assignment/settings';
import { countedTracks, shareOfSpecs, shareOfTrack } from '../../assignment/shares';
import { assignedKatas, isAssigned, weightsOf } from '../../assignment/steps';
import type { Kata } from '../../course';
import { plural } from '../../shared/text';

/** @param assignment The public settings, so that nothing private can get in. */
export function assignmentText(assignment: object): string {
  const settings = parseSettings(assignment);
  const { extraCredit, late } = settings;
  return [
    '## Your assignment',
    assignedKatas(settings)
      .map((kata) => `- **${kata.title}**: ${stepsText(kata, settings)}`)
      .join('\n'),
    'It is scored out of 100:',
    shareLines(settings).join('\n'),
    ...(extraCredit > 0
      ? [`The stretch steps earn up to ${plural(extraCredit, 'extra point')}, to a total of 100.`]
      : []),
    ...(late ? [literal(policyText(late))] : []),
    '`npm test` shows how you are doing, and `npx boardwork submit` writes the zip to hand in.',
  ].join('\n\n');
}

function stepsText({ id, steps }: Kata, settings: Settings): string {
  const weights = weightsOf(settings, id);
  const asked = steps
    .filter(({ number, tier }) => tier === 'core' || weights[number] > 0)
    .map(({ number }) => number)
    .filter((number) => isAssigned(settings, id, number));
  const weighted = asked.filter((number) => weights[number] > 0).map((number) => weights[number]);
  const named = `${asked.length === 1 ? 'step' : 'steps'} ${rangesOf(asked)}`;
  return weighted.length > 0 ? `${named} (weights: ${weighted.join(', ')})` : named;
}

/** "1 to 3, 5" */
function rangesOf(numbers: readonly number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts
    .map((first, index) => (first === lasts[index] ? first : `${first} to ${lasts[index]}`))
    .join(', ');
}

function shareLines(settings: Settings): string[] {
  const { style, marked } = settings;
  const rubric = Object.entries(marked?.rubric ?? {}).map(
    ([name, most]) => `\n  - ${literal(name)}, out of ${most}`,
  );
  const shares: [number, string][] = [
    [shareOfSpecs(settings), 'the specs of those steps'],
    [style.share, `style (${style.checks.join(', ')})`],
    ...countedTracks(settings).map((track): [number, string] => [
      shareOfTrack(settings, track),
      `the [${track} track](docs/students.md#the-tracks)`,
    ]),
    [marked?.share ?? 0, `a marker's reading of your code:${rubric.join('')}`],
  ];
  return shares
    .filter(([share]) => share > 0)
    .map(([share, what]) => `- ${plural(share, 'point')} for ${what}`);
}

/** Keeps an instructor's words from being read as Markdown or HTML. */
function literal(text: string): string {
  return text.replace(/[\\`*_[\]<>&#~|]/g, '\\$&').replace(/\s+/g, ' ');
}
