import type { Context } from '../server/feature';

export function progressFeature(context: Context): { calls: Record<never, never> } {
  return context && { calls: {} };
}
