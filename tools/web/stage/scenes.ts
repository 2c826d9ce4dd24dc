// The child's scenes, and how a job is done in one.
import path from 'node:path';
import v8 from 'node:v8';
import { findKata, type Kata, limitsFromEnvironment } from '../../course';
import { transformWith } from '../../loader';
import { remove } from '../../shared/files';
import { messageOf, UserError } from '../../shared/user-error';
import type { Job, Outcome, Reply } from './protocol';
import { type Action, Scene } from './scene';
import { SceneFolder } from './scene-folder';
import { traceCalls } from './trace-calls';
import { STACK_FRAMES } from './world';

const MAX_SCENES = 6;
/** The pipe takes lines of 4 MB. */
const MAX_REPLY_LENGTH = 3 * 2 ** 20;

/** A process has one of these. */
export class Scenes {
  private readonly limits = limitsFromEnvironment();
  private readonly katas = new Map<string, Kata>();
  /** The one that was used last comes last. */
  private readonly scenes = new Map<string, Scene>();
  private current?: Scene;

  constructor() {
    transformWith(traceCalls);
    Error.stackTraceLimit = STACK_FRAMES;
    const onStray = (error: unknown): void => this.current?.noteStray(error);
    process.on('uncaughtException', onStray).on('unhandledRejection', onStray);
    // A parent that was killed cannot tidy up.
    const { BOARDWORK_SCRATCH: scratch } = process.env;
    if (scratch) process.on('exit', () => remove(scratch));
  }

  async perform(dir: string, job: Job): Promise<Reply<unknown>> {
    let action: Action<unknown, unknown>;
    let scene: Scene;
    try {
      action = (await import(path.join(__dirname, '..', job.module)))[job.action];
      if (typeof action !== 'function') throw new Error(`${job.module} has no ${job.action}.`);
      scene = this.sceneFor(dir, job);
    } catch (error) {
      return { trouble: { kind: 'stopped', message: messageOf(error) }, logs: '' };
    }
    this.current = scene;
    const outcome: Outcome<unknown> = await scene.perform(async () =>
      asJson(await action(job.input, scene)),
    );
    this.current = undefined;
    const logs = scene.takeLogs();
    // What was stopped half way cannot be built on.
    if ('trouble' in outcome && outcome.trouble.kind === 'stopped') scene.restart();
    if (v8.getHeapStatistics().used_heap_size > (this.limits.memoryMb / 2) * 2 ** 20)
      this.keepOnly(0);
    return { ...outcome, logs };
  }

  private sceneFor(dir: string, { kataId, scene: name }: Job): Scene {
    const kata = this.katas.get(kataId) ?? findKata(kataId);
    this.katas.set(kataId, kata);
    const key = `${kataId}/${name}`;
    const folder = new SceneFolder(dir, kataId);
    const known = this.scenes.get(key);
    const scene = known?.folder.version === folder.version ? known : new Scene(kata, folder);
    if (scene !== known) known?.restart();
    this.scenes.delete(key);
    this.scenes.set(key, scene);
    this.keepOnly(MAX_SCENES);
    return scene;
  }

  private keepOnly(count: number): void {
    for (const [key, scene] of this.scenes) {
      if (this.scenes.size <= count) return;
      scene.restart();
      this.scenes.delete(key);
    }
  }
}

/** This may call a student's `toJSON`, so it is done as a part of the job. */
function asJson(value: unknown): unknown {
  const text = JSON.stringify({ value });
  if (text.length > MAX_REPLY_LENGTH) throw new UserError('The result is too big to show.');
  return JSON.parse(text).value;
}
