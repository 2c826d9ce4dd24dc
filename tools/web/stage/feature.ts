import { z } from 'zod';
import { type Call, call, type Context } from '../server/feature';
import type { Reply, Script, ScriptResult } from './protocol';

const MAX_PIECES = 500;

export function stageFeature({ stage }: Context): {
  calls: { 'stage/script': Call<Script, Reply<ScriptResult>> };
} {
  const script: z.ZodType<Script> = z.object({
    kataId: z.string(),
    pieces: z
      .array(z.string())
      .max(MAX_PIECES, `At most ${MAX_PIECES} pieces of code can run together.`),
  });
  const run = (input: Script): Promise<Reply<ScriptResult>> =>
    stage.run({
      module: 'stage/script',
      action: 'runScript',
      kataId: input.kataId,
      scene: 'script',
      input,
    });
  return { calls: { 'stage/script': call(script, run) } };
}
