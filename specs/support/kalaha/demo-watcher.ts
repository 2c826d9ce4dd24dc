// The format of the demo is the student's own, so the specs watch what it does instead. To learn
// whether it shows a method's results, they run it again with those falsified, and compare the output.
import { Board } from '@kata/kalaha/board';
import { demo } from '@kata/kalaha/demo';
import { Pit } from '@kata/kalaha/pit';
import { ScriptedTerminal } from '../scripted-terminal';

export const PIT_METHODS = [
  'Pit.next',
  'Pit.getOpposite',
  'Pit.isStore',
  'Pit.belongsTo',
  'Pit.isEmpty',
  'Pit.getSeeds',
  'Pit.drop',
  'Pit.collect',
  'Pit.grab',
  'Pit.print',
  'Pit.printFrame',
];
export const BOARD_METHODS = [
  'Board.getPit',
  'Board.myStore',
  'Board.houseSeeds',
  'Board.score',
  'Board.print',
  'Board.sow',
  'Board.capture',
];
const RETURN_NOTHING = ['Pit.drop', 'Pit.collect', 'Board.capture'];

/** How far arguments may stand from their method's name: room for a board to be drawn between. */
export const NEARBY_LINES = 8;

/** A call that the demo made itself, and that returned. Methods' calls of each other are left out. */
export interface Call {
  readonly method: string;
  readonly args: readonly unknown[];
  readonly result: unknown;
  /** For a method of Board: the seeds in all the houses, before and after. */
  readonly seedsBefore?: number;
  readonly seedsAfter?: number;
}

export interface DemoRun {
  readonly calls: readonly Call[];
  /** How many calls the demo made, refused ones included. */
  readonly attempts: number;
  readonly terminal: ScriptedTerminal;
}

/** Which method to falsify, and how many calls to allow, in case that sends the demo round a loop. */
interface Tampering {
  readonly method: string;
  readonly limit: number;
}

type Method = (this: Pit | Board, ...args: unknown[]) => unknown;

const restorers: (() => void)[] = [];

/** Runs the demo, and records the calls that it makes. */
export function watchDemo(houses = 6, seeds = 4, tampering?: Tampering): DemoRun {
  const calls: Call[] = [];
  const terminal = new ScriptedTerminal();
  let attempts = 0;
  let isInsideCall = false;

  const watched = (method: string, real: Method): Method =>
    function (...args) {
      if (isInsideCall || isInsideConstructor()) return real.apply(this, args);
      attempts += 1;
      if (tampering && attempts > tampering.limit) throw new Error('The demo lost its way.');
      isInsideCall = true;
      try {
        const seedsBefore = seedsInHouses(this);
        const call = (): unknown => real.apply(this, args);
        const result = method === tampering?.method ? falsify(method, call) : call();
        const seedsAfter = seedsInHouses(this);
        // `map` and `forEach` pass more arguments than a method takes.
        const used = args.slice(0, real.length);
        calls.push({ method, args: used, result, seedsBefore, seedsAfter });
        return result;
      } finally {
        isInsideCall = false;
      }
    };

  restoreMethods(); // A run that was stopped for taking too long could not clean up.
  try {
    for (const method of [...PIT_METHODS, ...BOARD_METHODS]) replaceMethod(method, watched);
    demo(terminal, houses, seeds);
  } finally {
    restoreMethods();
  }
  return { calls, attempts, terminal };
}

/** Whether the results of this method leave a trace in the output. */
export function showsResultOf(method: string, { attempts, terminal }: DemoRun): boolean {
  try {
    return watchDemo(6, 4, { method, limit: 2 * attempts }).terminal.output !== terminal.output;
  } catch {
    return true; // A demo that checks its results may well object to a false one.
  }
}

/** Whether the arguments of some call of this method stand near its name. */
export function showsArgumentsOf(method: string, { calls, terminal }: DemoRun): boolean {
  const lines = terminal.output.split('\n');
  const passages = lines.flatMap((line, index) =>
    mentions(line, method)
      ? [lines.slice(Math.max(0, index - NEARBY_LINES), index + NEARBY_LINES + 1).join('\n')]
      : [],
  );
  const isShownIn = (passage: string, argument: unknown): boolean => {
    const text = argument instanceof Pit ? argument.label : String(argument);
    return new RegExp(`(?<!\\d)${text}(?!\\d)`, 'i').test(passage);
  };
  return calls.some(
    (call) =>
      call.method === method &&
      passages.some((passage) => call.args.every((argument) => isShownIn(passage, argument))),
  );
}

/** Whether the text holds the name of a method, such as `grab` for `Pit.grab`. */
export function mentions(text: string, method: string): boolean {
  return text.toLowerCase().includes(method.split('.')[1].toLowerCase());
}

/** Gives a wrong result, or for a method without one, skips its work. */
function falsify(method: string, call: () => unknown): unknown {
  if (RETURN_NOTHING.includes(method)) return undefined;
  const result = call();
  if (typeof result === 'boolean') return !result;
  if (typeof result === 'number') return result + 1;
  if (typeof result === 'string') return `?${result}?`;
  const stranger = new Pit(
    result instanceof Pit && result.owner === 'south' ? 'north' : 'south',
    97,
  );
  stranger.link(stranger, stranger);
  stranger.collect(87);
  return stranger;
}

function seedsInHouses(target: Pit | Board): number | undefined {
  if (!(target instanceof Board)) return undefined;
  return target.houseSeeds('south') + target.houseSeeds('north');
}

function replaceMethod(method: string, wrap: (method: string, real: Method) => Method): void {
  const [className, name] = method.split('.');
  const { prototype } = className === 'Pit' ? Pit : Board;
  const real: Method = Reflect.get(prototype, name);
  const isInherited = !Object.hasOwn(prototype, name);
  restorers.push(() =>
    isInherited ? Reflect.deleteProperty(prototype, name) : Reflect.set(prototype, name, real),
  );
  // A demo may take the name that it writes from the method itself.
  Reflect.set(prototype, name, Object.defineProperty(wrap(method, real), 'name', { value: name }));
}

function restoreMethods(): void {
  for (const restore of restorers.splice(0)) restore();
}

/** A board fills its houses as it is built, and those calls are not the demo's. */
function isInsideConstructor(): boolean {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.stackTraceLimit = 20;
  Error.prepareStackTrace = (_, frames) =>
    frames.some((frame) => frame.isConstructor() && frame.getFunctionName() === Board.name);
  const isInside = Boolean(new Error().stack);
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return isInside;
}
