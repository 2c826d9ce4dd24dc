/**
 * Stands in for code that is still to be written. Replace the call with your own code.
 *
 * @param kata The kata that the code belongs to.
 * @param step The step of the brief that describes it.
 * @throws Always.
 */
export function todo(kata: string, step: number): never {
  throw new Error(`This is not written yet: see ${kata}, step ${step}.`);
}
