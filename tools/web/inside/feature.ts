import type { Context } from '../server/feature';

export function insideFeature(context: Context): { calls: Record<never, never> } {
  return context && { calls: {} };
}
