import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import vm from 'node:vm';
import ts from 'typescript';
import type { Game } from '../../../games/game';
import { GAMES } from '../../course';
import { type KataLoader, lazyModule } from '../../runner/loader/kata-loader';
import { UserError } from '../../shared/user-error';

/** Loads games/<kata>/main.ts. Its `@kata` imports load only when the game comes to use them. */
export function loadGame(kataId: string, student: KataLoader): Game<object> {
  const main = path.join(GAMES, kataId, 'main.ts');
  if (!fs.existsSync(main)) throw new UserError(`${kataId} has no game: ${main} is missing.`);
  const modules = new Map<string, object>();

  function load(filename: string): object {
    const known = modules.get(filename);
    if (known) return known;
    const exports = {};
    modules.set(filename, exports);
    const nodeRequire = createRequire(filename);
    const require = (name: string): unknown => {
      if (name.startsWith('@kata/')) return lazyModule((key) => student.exportOf(name, key));
      if (name.startsWith('.')) return load(path.join(filename, '..', `${name}.ts`));
      return nodeRequire(name);
    };
    const code = ts.transpile(fs.readFileSync(filename, 'utf8'), {
      module: ts.ModuleKind.CommonJS,
      target: ts.ScriptTarget.ES2023,
    });
    const run = vm.compileFunction(code, ['exports', 'require'], { filename });
    run(exports, Object.assign(require, { resolve: nodeRequire.resolve }));
    return exports;
  }

  return Reflect.get(load(main), 'game');
}
