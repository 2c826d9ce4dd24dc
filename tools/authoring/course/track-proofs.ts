// The proofs of the tracks that a kata has.
import { bugsOf, findTrack, type Kata, SOLUTIONS, type Track, trackOf, TRACKS } from '../../course';
import { missingPages, stepPageProblems } from './page-proofs';
import { earnedByStubs, emptySteps, failuresIn, onStubs, type Proof } from './proof';

const has =
  (track: Track) =>
  (kata: Kata): boolean =>
    trackOf(kata, track) !== undefined;

export const TRACK_PROOFS: readonly Proof[] = [
  {
    claim: 'The design track has its pages, and three hints for each step',
    appliesTo: has('design'),
    problems: (kata) => [
      ...missingPages(kata, ['design-rubric.md', 'two-designs.md']),
      ...stepPageProblems(findTrack(kata, 'design')),
    ],
  },
  {
    claim: 'The tests track has its page, and different bugs from the catalogue, each with a hint',
    appliesTo: ({ id }) => bugsOf(id).length > 0,
    async problems(kata, { runner }) {
      const problems = [...missingPages(kata, ['tests.md']), ...bugProblems(kata)];
      // Loading the track holds each bug against the catalogue.
      if (problems.length === 0) await runner.plan(findTrack(kata, 'tests'));
      return problems;
    },
  },
  ...TRACKS.map((name): Proof => ({
    claim: `The ${name} track is full on the reference, and earns nothing on the stubs`,
    isSlow: true,
    appliesTo: has(name),
    async problems(kata, { runner }) {
      const track = findTrack(kata, name);
      const { specs, testProblems = [] } = await runner.run({ kata: track, dir: SOLUTIONS });
      const stubs = await onStubs(kata, (dir) => runner.run({ kata: track, dir }));
      return [
        ...failuresIn(specs),
        ...emptySteps(track, specs),
        ...testProblems.map(({ file, line, message }) => `solutions/${file}:${line}: ${message}`),
        ...earnedByStubs(stubs.specs),
      ];
    },
  })),
];

function bugProblems({ id, steps }: Kata): string[] {
  return bugsOf(id).flatMap(({ mistake, step, hint }, index, bugs) =>
    [
      bugs.findIndex((bug) => bug.mistake === mistake) < index && 'is there twice',
      !hint?.trim() && 'needs a "hint"',
      steps.find(({ number }) => number === step)?.tier !== 'core' && 'needs a core "step"',
    ].flatMap((fault) => (fault ? [`specs/${id}/bugs.json: "${mistake}" ${fault}.`] : [])),
  );
}
