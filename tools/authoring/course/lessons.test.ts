// Boardwork's own lessons keep their reader answering. `prove` leaves that to an instructor.
import { parseBlocks, sourceOf } from '../../shared/markdown';
import { lineOf, predictionsOf } from '../../shared/markdown-parts';
import { fenceLineOf } from './choices';
import { read } from './pages';
import { katas } from './testing/selection';

const MOST_PARAGRAPHS = 5;
const lessons = [
  ...katas.map(({ id }) => `docs/${id}/lesson.md`),
  'docs/basics.md',
  'docs/testing.md',
];

describe.each(lessons)('%s', (page) => {
  const text = read(page);
  const predictions = predictionsOf(text);

  it('asks for a prediction at least every five paragraphs, until its closing questions', () => {
    const overdue = [];
    let paragraphs = 0;
    for (const block of parseBlocks(text)) {
      if (block.type === 'heading' && sourceOf(block) === 'Check yourself') break;
      if (block.type !== 'paragraph') continue;
      paragraphs = predictions.some(({ line }) => line === lineOf(block)) ? 0 : paragraphs + 1;
      if (paragraphs > MOST_PARAGRAPHS) overdue.push(`${page}:${lineOf(block)}`);
    }

    expect(overdue).toEqual([]);
  });

  it('asks only about code, so that every answer is proved', () => {
    expect(predictions.filter((each) => !fenceLineOf(each)).map(({ line }) => line)).toEqual([]);
  });

  it('cannot be answered by always picking one letter', () => {
    const answers = predictions.map(({ answer }) => answer);
    const counts = answers.map((answer) => answers.filter((each) => each === answer).length);

    expect(Math.max(...counts)).toBeLessThanOrEqual(answers.length / 2);
  });
});
