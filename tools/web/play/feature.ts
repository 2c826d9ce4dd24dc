import type { Context } from '../server/feature';

export function playFeature(context: Context): { calls: Record<never, never> } {
  return context && { calls: {} };
}
