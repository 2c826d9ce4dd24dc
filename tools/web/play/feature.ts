// The server's part of the Play screen.
import { z } from 'zod';
import { MAX_SEED } from '../../student/play/solo';
import { type Call, call, type Context, type Feature } from '../server/feature';
import type { Reply } from '../stage/protocol';
import { GameFiles } from './game-files';
import type { GameRecord, Objects, Report, Request } from './protocol';

const MAX_MOVES = 2000;

type About<Input> = Input & { readonly kataId: string };

interface PlayFeature extends Feature {
  readonly calls: {
    readonly 'play/table': Call<About<Request>, Reply<Report>>;
    readonly 'play/objects': Call<About<GameRecord>, Reply<Objects>>;
  };
}

export function playFeature({ desk, stage, reader, publish }: Context): PlayFeature {
  const kataIds = desk.session.katas.map(({ id }) => id);
  const files = new GameFiles(kataIds, reader);
  publish('boards', files.boards);

  const move = z.object({ move: z.unknown() });
  const flag = z.boolean().optional();
  const record = z.object({
    kataId: z.string().refine((id) => kataIds.includes(id), 'There is no such kata.'),
    mode: z.string().optional(),
    seed: z.number().int().min(0).max(MAX_SEED),
    moves: z
      .array(move.extend({ isRivals: flag, isRefused: flag }))
      .max(MAX_MOVES, `A game may have ${MAX_MOVES} moves. Start a new one.`),
  });
  const request = record.extend({ next: z.union([move, z.literal('rival')]).optional() });
  /** Each has a scene of its own, because the objects are also wanted from one move back. */
  const run = <Value>(action: string, { kataId, ...input }: About<object>): Promise<Reply<Value>> =>
    stage.run<Value>({ module: 'play/in-stage', action, kataId, scene: `play/${action}`, input });

  return {
    calls: {
      'play/table': call<About<Request>, Reply<Report>>(request, (input) => run('table', input)),
      'play/objects': call<About<GameRecord>, Reply<Objects>>(record, (input) =>
        run('objects', input),
      ),
    },
    asset: (address) => files.asset(address),
  };
}
