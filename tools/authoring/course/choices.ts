// A choice of a prediction is a stated result, so it is checked as `// =>` and `// throws` are.
import { codeBlockOf, type Prediction, predictionsOf } from '../../shared/markdown-parts';

/** As a comment, or `undefined` for a choice that is neither a value nor an error. */
export function claimOf(choice: string): string | undefined {
  const value = /^(`+) ?(.+?) ?\1$/.exec(choice)?.[2];
  const error = /^It throws an? `(\w+)`\.?$/.exec(choice)?.[1];
  return error ? `// throws ${error}` : value && `// => ${value}`;
}

/** The line of the opening fence, if the prediction is about a `ts` block. */
export function fenceLineOf({ blocks: [, fence] }: Prediction): number | undefined {
  const block = fence.type === 'fence' ? codeBlockOf(fence) : undefined;
  return block?.language === 'ts' ? block.line : undefined;
}

/** The page, with a choice stated at the end of each prediction's code: by default, its answer. */
export function withChoices(
  text: string,
  choose = (prediction: Prediction): string => prediction.answer,
): string {
  const lines = text.split(/\r\n?|\n/);
  for (const prediction of predictionsOf(text)) {
    const { code = '', choices } = prediction;
    const fenceLine = fenceLineOf(prediction);
    const choice = choices.find(({ letter }) => letter === choose(prediction));
    const claim = choice && claimOf(choice.text);
    if (!fenceLine || !claim) continue;
    lines[fenceLine - 1 + code.trimEnd().split('\n').length] += ` ${claim}`;
  }
  return lines.join('\n');
}
