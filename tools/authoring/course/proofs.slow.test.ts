import { testProofs } from './testing/run-proofs';

testProofs({ slow: true });
