// The games that a kata has, and what each still waits for.
import fs from 'node:fs';
import type { Game } from '../../../games/game';
import type { Mode, WebGame } from '../../../games/table-top';
import { courseFile, type KataFolder } from '../../course';
import { unwrittenSteps } from '../../student/play/unwritten-steps';
import type { Scene } from '../stage/scene';
import type { Offer } from './protocol';
import { terminalModes } from './terminal-table';

interface Menu {
  /** The board's own modes come first. */
  readonly offers: readonly Offer[];
  readonly best: Offer;
  readonly unwritten: ReadonlySet<number>;
}

/** A folder is one version of the code. */
const menus = new WeakMap<KataFolder, Menu>();

export function menuOf(scene: Scene): Menu {
  const menu = menus.get(scene.folder) ?? readMenu(scene);
  menus.set(scene.folder, menu);
  return menu;
}

export function webGameOf(scene: Scene): WebGame {
  return scene.gameExport('table-top', 'webGame') as WebGame;
}

export function terminalGameOf(scene: Scene): Game<object> {
  return scene.gameExport('main', 'game') as Game<object>;
}

function readMenu(scene: Scene): Menu {
  const { kata, folder } = scene;
  const has = (file: string): boolean => fs.existsSync(courseFile(`games/${kata.id}/${file}`));
  const unwritten = scene.offTheClock(() => unwrittenSteps(kata.id, folder));
  const offered = (modes: readonly Mode[], isTerminal: boolean): Offer[] =>
    modes.map(({ id, title, help, needs }) => {
      const lacks = needs.filter((step) => unwritten.has(step));
      return { id, title, help, needs, isTerminal, unwritten: lacks };
    });
  const onBoard = offered(has('table-top.ts') ? webGameOf(scene).modes : [], false);
  const typed = offered(has('main.ts') ? terminalModes(terminalGameOf(scene), kata) : [], true);
  const main = onBoard.length > 0 ? onBoard : typed;
  if (main.length === 0) throw new Error(`There is no game: games/${kata.id}/main.ts is missing.`);
  const best = main.findLast((offer) => offer.unwritten.length === 0) ?? main[0];
  return { offers: [...onBoard, ...typed], best, unwritten };
}
