// The pages that belong to no kata. Those of a kata are among its proofs.
import { loadKatas } from '../../course';
import { exampleProblems } from './examples';
import { brokenLinks, pagesIn, read } from './pages';
import { predictionProblems } from './predictions';

const ofKatas = loadKatas().flatMap(({ id }) => pagesIn(`docs/${id}`));
const pages = ['README.md', ...pagesIn('docs')].filter((page) => !ofKatas.includes(page));

it.each(pages)('has no broken link or anchor in %s', (page) => {
  expect(brokenLinks(page)).toEqual([]);
});

it('has examples that compile, and give the results that they state', async () => {
  expect(await exampleProblems(pages)).toEqual([]);
});

it('gives the only true choice as the answer to each prediction', async () => {
  for (const page of pages) expect(await predictionProblems(page, read(page))).toEqual([]);
});
