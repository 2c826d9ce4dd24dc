import { diffChars } from 'diff';

/** The choice that someone most likely meant to type, if any is close. */
export function closest(typed: string, choices: readonly string[]): string | undefined {
  const word = typed.toLowerCase().slice(0, 100);
  const likeness = (choice: string): number => {
    const kept = diffChars(word, choice).filter((part) => !part.added && !part.removed);
    return (2 * kept.reduce((sum, part) => sum + part.count, 0)) / (word.length + choice.length);
  };
  const best = choices.toSorted((a, b) => likeness(b) - likeness(a)).at(0);
  return best !== undefined && likeness(best) >= 0.5 ? best : undefined;
}
