// Joins the parts of watch mode, and takes them all down again however it ends.
import { untilStopped } from '../until-stopped';
import { Desk, type DeskOptions } from './desk';
import { FullScreen } from './terminal';
import { View } from './view';

const CLOCK_MS = 500;
const QUIT_KEYS = ['q', 'ctrl-c', 'ctrl-d'];

/** Resolves to the exit code. */
export async function watch(options: DeskOptions): Promise<number> {
  const desk = await Desk.open(options);
  const view = new View(desk.session);
  const { ended, stop } = untilStopped();
  const screen = new FullScreen({ onKey: afterKey, onResize: redraw, onGone: stop });
  const clock = setInterval(() => desk.session.run.isOver || redraw(), CLOCK_MS);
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
    clearInterval(clock);
    screen.close();
    await desk.close();
  }
}
