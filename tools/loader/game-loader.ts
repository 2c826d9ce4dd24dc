import { createRequire } from 'node:module';
import { GAMES, KataFolder } from '../course';
import { type Host, KataLoader, lazyModule } from './kata-loader';

/** Loads games/<kata>/, whose `@kata/...` imports are the student's modules. */
export function gameLoader(kataId: string, student: KataLoader, host: Host): KataLoader {
  return new KataLoader(new KataFolder(GAMES, kataId), {
    ...host,
    // The student's modules load only when the game comes to use them.
    moduleFor: (name) =>
      name.startsWith('@kata/') ? lazyModule((key) => student.exportOf(name, key)) : undefined,
    resolve: createRequire(__filename).resolve,
  });
}
