import { solvedUpTo, stubOf } from './stub';

const SOLUTION = `
import { helper } from './helper';
import { Base } from './base';

const SECRET = 7;

/**
 * A die.
 *
 * @step 1
 */
export class Die extends Base {
  static readonly SIDES: number = 6;
  readonly rolls: number[] = [SECRET];
  #last = 0;

  constructor(private readonly seed: number) {
    super(seed + SECRET);
  }

  /**
   * Rolls it.
   *
   * @step 2
   */
  roll(): number {
    return helper(this.mix());
  }

  /** @given */
  name(): string {
    return 'die';
  }

  /** @internal */
  peek(): number {
    return this.#last;
  }

  private mix(): number {
    return this.seed;
  }
}
`;

const compact = (text) => text.replace(/\s+/g, ' ').trim();

it('keeps the signatures and doc comments, and nothing that gives the answer away', () => {
  expect(compact(stubOf('dice', SOLUTION))).toBe(
    compact(`
      import { todo } from '@boardwork/given';
      import { Base } from './base';
      /** A die. */
      export class Die extends Base {
        static readonly SIDES: number = 6;
        readonly rolls: number[];
        constructor( seed: number) { super(todo('dice', 1)); todo('dice', 1); }
        /** Rolls it. */
        roll(): number { return todo('dice', 2); }
        name(): string { return 'die'; }
      }`),
  );
});

it('gives no stub for a file that students design themselves', () => {
  expect(stubOf('dice', '/** @internal */\nexport function helper(): void {}')).toBeUndefined();
});

it('refuses a function without a step', () => {
  expect(() => stubOf('dice', 'export function roll(): void {}')).toThrow('roll needs a @step tag');
});

it('stubs only the later steps of a partly solved kata', () => {
  const partial = solvedUpTo('dice', SOLUTION, 1);

  expect(partial).toContain('super(seed + SECRET)');
  expect(partial).toContain("roll(): number { return todo('dice', 2); }");
});
