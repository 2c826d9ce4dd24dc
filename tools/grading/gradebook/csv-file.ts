import fs from 'node:fs';
import { messageOf, UserError } from '../../shared/user-error';

const MAX_MEGABYTES = 10;

export function readCsvFile(file: string): Buffer {
  const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
  if (!stats?.isFile()) throw new UserError('There is no such file.');
  if (stats.size > MAX_MEGABYTES * 1024 * 1024) {
    throw new UserError(`It is over the limit of ${MAX_MEGABYTES} MB.`);
  }
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file);
  } catch (error) {
    throw new UserError(messageOf(error));
  }
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4))) {
    throw new UserError('It is a workbook or an archive. Save it as CSV.');
  }
  return bytes;
}
