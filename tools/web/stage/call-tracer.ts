// Notes which class's code ran, for code that trace-calls.ts has prepared.
import { Fault, Unwritten } from '../../loader';
import type { ObjectIds } from './object-graph';
import { classNameOf, isClass, isObject, nameOf, NO_NAME } from './parts';
import type { TracedCall } from './protocol';
import { BRIEF, written } from './written';

const MAX_CALLS = 200;
/** The rest is kept for the script's own calls, so that one busy method does not hide them. */
const MAX_INNER_CALLS = 150;

type Call = { -readonly [Key in keyof TracedCall]: TracedCall[Key] };
type Maker = new (...args: unknown[]) => object;

/** A call in progress. */
interface Running {
  threw(error: unknown): void;
  end(result: unknown): void;
}

export class CallTracer {
  isOn = false;
  private calls: Call[] = [];
  private hasMoreCalls = false;
  private depth = 0;
  /** The constructors that run for the object that is being made. */
  private making: Call[] = [];

  constructor(private readonly ids: ObjectIds) {}

  start(): void {
    this.calls = [];
    this.hasMoreCalls = false;
    this.isOn = true;
  }

  stop(): { calls: TracedCall[]; hasMoreCalls: boolean } {
    this.isOn = false;
    return { calls: this.calls, hasMoreCalls: this.hasMoreCalls };
  }

  /** An async method that nobody waits for is still in progress, but is no caller of what follows. */
  backToTop(): void {
    this.depth = 0;
  }

  enter(
    owner: string,
    method: string,
    self: unknown,
    args: ArrayLike<unknown>,
  ): Running | undefined {
    const call = this.note(owner, method, args);
    if (call && isObject(self) && typeof self !== 'function') call.self = this.selfOf(self);
    return call && this.running(call);
  }

  /** `maker` has noted the class after `new`. This notes its ancestors. */
  enterConstructor(owner: string, target: object, args: ArrayLike<unknown>): Running | undefined {
    const isNoted = owner === nameOf(target) || owner === NO_NAME;
    const call = isNoted ? undefined : this.note(owner, 'constructor', args);
    if (call) this.making.push(call);
    return call && this.running(call);
  }

  /** What `new` is applied to. Tracing it here takes in the fields, and a class with no constructor. */
  maker(type: unknown, source: string): unknown {
    if (typeof type !== 'function') throw new TypeError(`${source} is not a constructor`);
    if (!this.isOn || !isClass(type)) return type;
    return new Proxy(type as Maker, { construct: (real, args) => this.make(real, args) });
  }

  private make(type: Maker, args: unknown[]): object {
    const call = this.note(nameOf(type), 'constructor', args);
    if (!call) return new type(...args);
    const [outer, running] = [this.making, this.running(call)];
    this.making = [call];
    try {
      const object = new type(...args);
      for (const each of this.making) each.self = this.selfOf(object);
      return object;
    } catch (error) {
      running.threw(error);
      throw error;
    } finally {
      running.end(undefined);
      this.making = outer;
    }
  }

  private note(owner: string, method: string, args: ArrayLike<unknown>): Call | undefined {
    const { calls, depth } = this;
    if (calls.length >= (depth > 0 ? MAX_INNER_CALLS : MAX_CALLS)) {
      this.hasMoreCalls = true;
      this.isOn = calls.length < MAX_CALLS;
      return undefined;
    }
    const call = { depth, owner, method, args: Array.from(args, brief) };
    calls.push(call);
    return call;
  }

  private running(call: Call): Running {
    this.depth = call.depth + 1;
    return {
      threw: (error) => void (call.threw = thrown(error)),
      end: (result) => {
        if (result !== undefined && call.threw === undefined) call.result = brief(result);
        this.depth = Math.min(this.depth, call.depth);
      },
    };
  }

  private selfOf(object: object): TracedCall['self'] {
    return { id: this.ids.of(object), className: classNameOf(object) };
  }
}

function brief(value: unknown): string {
  return written(value, BRIEF);
}

function thrown(error: unknown): string {
  if (error instanceof Unwritten) return 'not written yet';
  if (error instanceof Fault) return 'stopped';
  return isObject(error) ? classNameOf(error) : brief(error);
}
