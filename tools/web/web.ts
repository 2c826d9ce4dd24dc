// `boardwork web`: the web view with no watch screen beside it.
import { untilStopped } from '../student/until-stopped';
import { Desk, type DeskOptions } from '../student/watch/desk';
import { WebView } from './server/web-view';

interface WebOptions extends DeskOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** Resolves to the exit code. */
export async function web(options: WebOptions): Promise<number> {
  const desk = await Desk.open(options);
  const { ended } = untilStopped();
  let view: WebView | undefined;
  try {
    view = await WebView.start(desk, options.port);
    console.log(`Boardwork is at ${view.address}`);
    console.log('Keep that address to yourself. Press Ctrl+C to stop.');
    if (options.open && !(await view.openBrowser())) {
      console.log('No browser could be opened. Paste the address into one.');
    }
    return await ended;
  } finally {
    await Promise.all([view?.close(), desk.close()]);
  }
}
