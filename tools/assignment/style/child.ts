// The process behind StyleChecker. It answers with the problems, or with why it could not.
import { messageOf } from '../../shared/user-error';
import { findStyleProblems } from './find-problems';
import type { StyleRequest } from './style-checker';

process.on('message', async ({ sources, checks }: StyleRequest) => {
  process.send?.(await findStyleProblems(sources, checks).catch(messageOf));
});
