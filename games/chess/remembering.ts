import type { Tools } from '../table-top';

export interface RememberingTools extends Tools {
  /** Call it before anything that may change the position. */
  forget(): void;
}

/** A position is looked at several times, and asking every piece about every square is slow. */
export function remembering(tools: Tools): RememberingTools {
  const answers = new Map<string, unknown>();
  return {
    ...tools,
    attempt: <Value>(what: string, action: () => Value) =>
      tools.attempt(what, () => {
        if (!answers.has(what)) answers.set(what, action());
        return answers.get(what) as Value;
      }),
    forget: () => answers.clear(),
  };
}
