// The proofs of a kata's brief, lesson and hints.
import { hintsFor, type Kata, readPage, stepSections } from '../../course';
import { sectionsIn } from '../../shared/markdown-parts';
import { exampleProblems } from './examples';
import { brokenLinks, pagesIn, read } from './pages';
import { predictionProblems } from './predictions';
import type { Proof } from './proof';

const HINTS_A_STEP = 3;

export const PAGE_PROOFS: readonly Proof[] = [
  {
    claim: 'There is a lesson, and each step has its part of the brief and three hints',
    problems: (kata) => [...missingPages(kata, ['lesson.md']), ...stepPageProblems(kata)],
  },
  {
    claim: 'Every link leads somewhere',
    problems: ({ id }) => pagesIn(`docs/${id}`).flatMap(brokenLinks),
  },
  {
    claim: 'The examples compile, and give the results that they state',
    problems: ({ id }) => exampleProblems(pagesIn(`docs/${id}`)),
  },
  {
    claim: 'The answer to each prediction is its only true choice',
    async problems({ id }) {
      const pages = pagesIn(`docs/${id}`);
      return (await Promise.all(pages.map((page) => predictionProblems(page, read(page))))).flat();
    },
  },
];

export function missingPages({ id }: Kata, pages: readonly string[]): string[] {
  return pages
    .filter((page) => !sectionsIn(readPage(id, page)).some(({ level }) => level === 1))
    .map((page) => `docs/${id}/${page} is missing, or has no "# Title".`);
}

/** For the steps of a kata, or those of its design track. */
export function stepPageProblems({ id, steps, track }: Kata): string[] {
  const design = track === 'design' ? track : undefined;
  const [brief, hints] = design
    ? (['design.md', 'design-hints.md'] as const)
    : (['brief.md', 'hints.md'] as const);
  const headings = [brief, hints].flatMap((page) => {
    const sections = stepSections(id, page);
    const missing = steps
      .filter(({ number, title }) => sections.get(number)?.title !== title)
      .map(
        ({ number, title }) =>
          `docs/${id}/${page} needs the heading "## Step ${number}: ${title}".`,
      );
    const spare = [...sections.keys()]
      .filter((number) => !steps.some((step) => step.number === number))
      .map((number) => `docs/${id}/${page} has a step ${number}, which has no spec file.`);
    return [...missing, ...spare];
  });
  const counts = steps.flatMap(({ number }) => {
    const { length } = hintsFor(id, number, design).filter(Boolean);
    return length === HINTS_A_STEP
      ? []
      : [
          `docs/${id}/${hints} needs "### Hint 1" to "### Hint 3" under step ${number}. It has ${length}.`,
        ];
  });
  return [...headings, ...counts];
}
