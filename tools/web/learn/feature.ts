import type { Context } from '../server/feature';

export function learnFeature(context: Context): { calls: Record<never, never> } {
  return context && { calls: {} };
}
