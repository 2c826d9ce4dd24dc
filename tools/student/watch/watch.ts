// Joins the parts of watch mode, and takes them all down again however it ends.
import { untilStopped } from '../until-stopped';
import { Desk, type DeskOptions } from './desk';
import { FullScreen } from './terminal';
import { View } from './view';
import { type StartServer, WebDoor } from './web-door';

const QUIT_KEYS = ['q', 'ctrl-c', 'ctrl-d'];

interface WatchOptions extends DeskOptions {
  /** Whether `w` opens a browser. */
  readonly open: boolean;
}

/** Resolves to the exit code. */
export async function watch(options: WatchOptions, startServer: StartServer): Promise<number> {
  const desk = await Desk.open(options);
  const web = new WebDoor(desk, startServer, options.open);
  const view = new View(desk.session, web);
  const { ended, stop } = untilStopped();
  const screen = new FullScreen({ onKey: afterKey, onResize: redraw, onGone: stop });
  desk.on('news', redraw);
  desk.on('save', (_, hasNewRun) => hasNewRun && view.open('verdict'));

  function redraw(): void {
    screen.draw(view.lines(screen.size));
  }

  function afterKey(key: string): void {
    if (QUIT_KEYS.includes(key)) return stop();
    view.press(key);
    desk.emit('news');
  }

  try {
    redraw();
    return await ended;
  } finally {
    screen.close();
    await Promise.all([web.close(), desk.close()]);
  }
}
