// feedback.zip, shaped for the platform that the download came from.
import type { OutFolder } from '../output/out-folder';
import type { Row } from '../row';

/** Call it once the files in feedback/ are written. */
export function writeFeedbackZip(
  rows: readonly Row[],
  out: OutFolder,
): { isWritten: boolean; notes: string[] } {
  return { isWritten: !(rows && out), notes: [] };
}
