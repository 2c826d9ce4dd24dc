import { Runner, TypeChecker } from '../../../runner';
import { proofsOf } from '../prove';
import { katas } from './selection';

/** Makes a test of each of the slow proofs, or of each of the others. */
export function testProofs({ slow }) {
  const checkers = { runner: new Runner(), types: new TypeChecker() };
  afterAll(() => Promise.all([checkers.runner.close(), checkers.types.close()]));

  describe.each(katas)('$id', (kata) => {
    const proofs = proofsOf(kata).filter(({ isSlow = false }) => isSlow === slow);

    it.each(proofs.map((proof) => [proof.claim, proof]))('%s', async (_, proof) => {
      expect(await proof.problems(kata, checkers)).toEqual([]);
    });
  });
}
