import { parentPort } from 'node:worker_threads';
import { findTypeErrors } from './type-errors';

parentPort?.on('message', ({ dir, kataId }: { dir: string; kataId: string }) => {
  parentPort?.postMessage(findTypeErrors(dir, kataId));
});
