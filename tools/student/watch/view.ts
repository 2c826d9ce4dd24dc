import { findStep, keyOf, type Step } from '../../course';
import { frame, type Page } from './frame';
import { briefPage, hintPage, kataPage, logPage, webPage } from './pages';
import type { Session } from './session';
import type { Size } from './terminal';
import { testsPage } from './tests-page';
import { verdictPage } from './verdict-page';
import type { WebDoor } from './web-door';

type PageName = 'verdict' | 'brief' | 'hint' | 'katas' | 'logs' | 'web';

/** Which page is open and how far it is scrolled, and what each key does. */
export class View {
  private page: PageName = 'verdict';
  private scroll = 0;
  private pageHeight = 1;
  private cursor = 0;
  private shownStep?: string;

  constructor(
    private readonly session: Session,
    private readonly web: WebDoor,
  ) {}

  open(page: PageName): void {
    this.page = page;
    this.scroll = 0;
  }

  lines(size: Size): string[] {
    const { place } = this.session;
    const step = `${keyOf(place.kata)}/${place.step}`;
    // A hint is shown only for the step that it was asked for.
    if (step !== this.shownStep) this.open(this.page === 'hint' ? 'verdict' : this.page);
    this.shownStep = step;
    const drawn = frame(this.session, this.content(size.width), size, this.scroll);
    this.scroll = drawn.scroll;
    this.pageHeight = drawn.pageHeight;
    return drawn.lines;
  }

  press(key: string): void {
    if (this.page === 'katas') return this.pressInKataList(key);
    const { session } = this;
    const screenful = Math.max(1, this.pageHeight - 1);
    const actions: Partial<Record<string, () => unknown>> = {
      up: () => this.scroll--,
      down: () => this.scroll++,
      pageup: () => (this.scroll -= screenful),
      pagedown: () => (this.scroll += screenful),
      space: () => (this.scroll += screenful),
      left: () => session.moveStep(-1),
      right: () => session.moveStep(1),
      return: () => this.open('verdict'),
      escape: () => this.open('verdict'),
      b: () => this.open(this.page === 'brief' ? 'verdict' : 'brief'),
      h: () => this.showHint(),
      k: () => this.showKataList(),
      l: () => this.open(this.page === 'logs' ? 'verdict' : 'logs'),
      n: () => this.showVerdictAfter(() => session.goOn()),
      r: () => this.showVerdictAfter(() => session.rerun()),
      t: () => this.showVerdictAfter(() => session.switchTrack()),
      w: () => this.showWebView(),
    };
    actions[key]?.();
  }

  private pressInKataList(key: string): void {
    const { session } = this;
    const { katas } = session;
    const chosen = katas[key === 'return' ? this.cursor : Number(key) - 1];
    if (chosen) this.showVerdictAfter(() => session.chooseKata(chosen));
    else if (key === 'up') this.cursor = Math.max(0, this.cursor - 1);
    else if (key === 'down') this.cursor = Math.min(katas.length - 1, this.cursor + 1);
    else if (key === 'k' || key === 'escape') this.open('verdict');
  }

  private showVerdictAfter(action: () => void): void {
    action();
    this.open('verdict');
  }

  private showKataList(): void {
    const { katas, place } = this.session;
    this.cursor = katas.findIndex(({ id }) => id === place.kata.id);
    this.open('katas');
  }

  private showWebView(): void {
    void this.web.open();
    this.open('web');
  }

  /** Looking at a hint again does not give away the next one. */
  private showHint(): void {
    const { hints } = this.session;
    if (!hints) return;
    if (this.page === 'hint' || hints.seen === 0) this.session.revealHint();
    this.open('hint');
  }

  private content(width: number): Page {
    const { session, page, step } = this;
    if (page === 'katas') return kataPage(session, this.cursor, width);
    if (page === 'logs') return logPage(session);
    if (page === 'web') return webPage(this.web, width);
    if (page === 'brief' && step) return briefPage(session.place.kata, step, width);
    const hints = page === 'hint' ? session.hints : undefined;
    if (hints && step) return hintPage(hints, step, width);
    const hasBugs = session.place.kata.track === 'tests' && session.run.fault === undefined;
    return hasBugs ? testsPage(session, width) : verdictPage(session, width);
  }

  private get step(): Step | undefined {
    const { kata, step } = this.session.place;
    return step === undefined ? undefined : findStep(kata, step);
  }
}
