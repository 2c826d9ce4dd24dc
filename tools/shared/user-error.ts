/** A problem that the person at the keyboard can fix. It is shown without a stack trace. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
  return String(hasMessage ? error.message : error);
}
