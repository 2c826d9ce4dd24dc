// What the page keeps while the tab is open. A browser may refuse to store it, and then it lasts less long.
const kept = new Map<string, unknown>();

export function recall<Value>(key: string): Value | undefined {
  if (kept.has(key)) return kept.get(key) as Value | undefined;
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  kept.set(key, value);
  try {
    sessionStorage.setItem(key, JSON.stringify(value ?? null));
  } catch {
    // `kept` has it.
  }
}
