// What every screen needs to know: the katas, and when one was saved.
import { randomUUID } from 'node:crypto';
import type { Kata } from '../../course';
import type { Context } from '../server/feature';

export interface Course {
  readonly katas: readonly Kata[];
  /** The id of the kata that is being checked. */
  readonly current: string;
  /** By kata: a text that changes with each save of its code, and with each start of the server. */
  readonly versions: Readonly<Record<string, string>>;
}

export function shellFeature({ desk, publish }: Context): { calls: Record<never, never> } {
  const { session } = desk;
  const versions = Object.fromEntries(session.katas.map(({ id }) => [id, randomUUID()]));
  const tell = (): void => {
    const course: Course = { katas: session.katas, current: session.place.kata.id, versions };
    publish('course', course);
  };
  desk.on('save', ({ code }) => {
    for (const id of code) versions[id] = randomUUID();
  });
  desk.on('news', tell);
  tell();
  return { calls: {} };
}
