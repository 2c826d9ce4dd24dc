// What the server offers to each screen's own part of it, and what that part gives back.
import type { z } from 'zod';
import type { Desk } from '../../student/watch/desk';
import type { Stage } from '../stage/stage';

export interface Context {
  readonly desk: Desk;
  /** Runs the student's code. */
  readonly stage: Stage;
  /** Parses and compiles, and runs no student code, so an endless loop never holds it up. */
  readonly reader: Stage;
  /** Sends a value to every open page. A page that opens later gets the latest of each topic. */
  publish(topic: string, value: unknown): void;
}

export interface Call<Input = never, Output = unknown> {
  readonly input: z.ZodType;
  readonly answer: (input: Input) => Output | Promise<Output>;
}

export interface Asset {
  readonly type: 'css' | 'js' | 'svg';
  readonly body: string | Buffer;
}

export interface Feature {
  /** By name, such as `learn/page`. A `UserError` reaches the page as a refusal. */
  readonly calls: Readonly<Record<string, Call>>;
  /** Answers a GET, whose path has no `..`, backslash or colon. */
  asset?(path: string): Promise<Asset | undefined>;
  close?(): void;
}

/** The input is checked before `answer` sees it. */
export function call<Input, Output>(
  input: z.ZodType<Input>,
  answer: (input: Input) => Output | Promise<Output>,
): Call<Input, Output> {
  return { input, answer };
}
