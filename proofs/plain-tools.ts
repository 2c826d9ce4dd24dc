// The tools of a table top, with no luck in them, for tests that run it without the web view.
import type { Tools } from '../games/table-top';

/** `failed` collects what was attempted in vain. */
export function plainTools(lastWrittenStep = Infinity): Tools & { failed: Set<string> } {
  const failed = new Set<string>();
  return {
    failed,
    attempt(what, action) {
      try {
        return action();
      } catch {
        failed.add(what);
        return undefined;
      }
    },
    isWritten: (step) => step <= lastWrittenStep,
    shuffle: (items) => [...items],
  };
}
