import { C4Col } from '@kata/connect-four/c4-col';
import type { Status, TableTop, Tools } from '../table-top';
import { readSlots, type View } from './view';

const ROWS = 6;

/** All that step 1 makes: one column that takes discs. */
export class OneColumn implements TableTop<View, number> {
  private readonly column = new C4Col();
  private discs = 0;
  readonly objects = { column: this.column };

  constructor(private readonly tools: Tools) {}

  view(): View {
    const slots = readSlots(this.tools, [1, ROWS], (_, row) => this.column.getDisc(row));
    return { ...slots, next: this.next, open: this.isFull() ? [] : [0] };
  }

  status(): Status {
    if (this.discs > ROWS) {
      return { text: `Your column has taken ${this.discs} discs. In step 2 it learns to say no.` };
    }
    if (this.isFull()) return { text: 'Your column says that it is full. Try one more disc.' };
    return { text: `Drop an ${this.next} into your column.` };
  }

  play(): void {
    this.column.addDisc(this.next);
    this.discs++;
  }

  private get next(): 'X' | 'O' {
    return this.discs % 2 === 0 ? 'X' : 'O';
  }

  private isFull(): boolean | undefined {
    return this.tools.attempt('Telling when it is full', () => this.column.isFull());
  }
}
