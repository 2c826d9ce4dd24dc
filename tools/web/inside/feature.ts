import { z } from 'zod';
import { UserError } from '../../shared/user-error';
import { type Placing, placeObjects, SKETCH, type Sketch } from '../diagrams/object-layout';
import { type Call, call, type Context } from '../server/feature';
import type { ClassDiagram, DiagramWish, Source } from './protocol';

const KATA = z.object({ kataId: z.string() });
const WISH = KATA.extend({ chosen: z.string().optional(), showsAll: z.boolean().optional() });

export function insideFeature({ reader }: Context): {
  calls: {
    'diagrams/objects': Call<Sketch, Placing>;
    'inside/source': Call<{ kataId: string }, Source>;
    'inside/diagram': Call<DiagramWish, ClassDiagram>;
  };
} {
  const read = async <Value>(action: string, input: { kataId: string }): Promise<Value> => {
    const job = {
      module: 'inside/in-reader',
      action,
      kataId: input.kataId,
      scene: 'inside',
      input,
    };
    const reply = await reader.run<Value>(job);
    if ('value' in reply) return reply.value;
    throw new UserError(`Your classes could not be read. ${reply.trouble.message}`);
  };
  return {
    calls: {
      'diagrams/objects': call(SKETCH, placeObjects),
      'inside/source': call(KATA, (input) => read<Source>('source', input)),
      'inside/diagram': call(WISH, (wish) => read<ClassDiagram>('diagram', wish)),
    },
  };
}
