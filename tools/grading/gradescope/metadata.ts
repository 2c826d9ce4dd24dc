// When a submission came in, from Gradescope's submission_metadata.json.
import fs from 'node:fs';
import { z } from 'zod';
import { type Lateness, latenessOf, type LatePolicy } from '../../assignment/late';

const SUBMITTER = 'submitter';

const time = z.iso.datetime({ offset: true });
const dates = z.object({ due_date: time.nullish() }).nullish();
const schema = z.object({
  created_at: time,
  assignment: dates,
  /** Each has their own dates, which an extension moves. */
  users: z.array(z.object({ assignment: dates })).nullish(),
});

/** Throws if the file is damaged, since to guess would give a wrong score. A trial has no file. */
export function latenessIn(file: string, policy: LatePolicy | undefined): Lateness | undefined {
  if (!policy || !fs.existsSync(file)) return undefined;
  const json = JSON.parse(fs.readFileSync(file, 'utf8'));
  const { created_at: at, assignment, users } = schema.parse(json);
  const usual = Date.parse(assignment?.due_date ?? '');
  // The deadline is the settings' own, but for an extension. A group has its members' longest.
  const due = (users ?? [])
    .flatMap((user) => user.assignment?.due_date ?? [])
    .filter((own) => Date.parse(own) > usual)
    .sort((a, b) => Date.parse(a) - Date.parse(b))
    .at(-1);
  const plain = latenessOf({ at }, [], policy);
  if (!plain || !due) return plain;
  const extensions = [{ student: SUBMITTER, due }];
  const extended = latenessOf({ at }, [SUBMITTER], { ...policy, extensions });
  // Gradescope's dates may all be earlier than the settings' deadline.
  return (extended?.minutes ?? 0) < (plain.minutes ?? 0) ? extended : plain;
}
