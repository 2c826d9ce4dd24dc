// Proves the answers of a page's predictions. The rules are in docs/authoring.md.
import { allParts, parseBlocks, sourceOf } from '../../shared/markdown';
import { lineOf, type Prediction, predictionsOf } from '../../shared/markdown-parts';
import { claimOf, fenceLineOf, withChoices } from './choices';
import { examplesIn, wrongClaims } from './examples';

export async function predictionProblems(page: string, text: string): Promise<string[]> {
  const predictions = predictionsOf(text);
  const problems = allParts(parseBlocks(text))
    .filter((part) => part.type === 'paragraph' && sourceOf(part).startsWith('**Predict.**'))
    .map(lineOf)
    .filter((line) => !predictions.some((each) => each.line === line))
    .map(
      (line) =>
        `${page}:${line}: After its code, a prediction needs a list of choices, "- A. …", and then a <details> that starts with the letter of one, "**A.** …".`,
    );
  for (const prediction of predictions.filter(fenceLineOf)) {
    const problem = await problemOf(prediction, page, text);
    if (problem) problems.push(`${page}:${prediction.line}: ${problem}`);
  }
  return problems;
}

async function problemOf(
  prediction: Prediction,
  page: string,
  text: string,
): Promise<string | undefined> {
  const { choices, answer, line } = prediction;
  const prose = choices.find((choice) => !claimOf(choice.text));
  if (prose) {
    return `Choice ${prose.letter} cannot be checked. Write a value in backticks, or "It throws a \`RangeError\`".`;
  }
  const place = `${page}:${fenceLineOf(prediction)}`;
  const objectionsTo = async (letter: string): Promise<string[]> => {
    const chosen = withChoices(text, (each) => (each.line === line ? letter : each.answer));
    const example = examplesIn(page, chosen).find((each) => each.place === place);
    return example ? wrongClaims(example) : [];
  };
  for (const { letter } of choices) {
    const [objection] = await objectionsTo(letter);
    if (letter === answer && objection) {
      return `The answer is not ${answer}. ${objection.replace(`${place}: `, '')}`;
    }
    if (letter !== answer && !objection) return `The answer is ${answer}, but ${letter} is true.`;
  }
  return undefined;
}
