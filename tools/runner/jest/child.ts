// The process that runs specs. It drives Jest's test runner directly, which leaves out the
// search for test files and the reporters.
import { AsyncLocalStorage } from 'node:async_hooks';
import path from 'node:path';
import { readConfig } from 'jest-config';
import { ModuleMap } from 'jest-haste-map';
import TestRunner, { type Test, type TestWatcher } from 'jest-runner';
import Runtime from 'jest-runtime';
import { kataIdsIn, OWN, ROOT } from '../../course';
import { collectGarbage } from '../../loader/garbage';
import { messageOf } from '../../shared/user-error';
import { channel } from './channel';
import { specsConfig } from './config';
import { warmCompiler } from './warm-compiler';

const TRIALS = path.join(__dirname, '..', 'tests-track', 'jest');

async function main(): Promise<never> {
  warmCompiler();
  channel.opened = await channel.next('open');
  const runKata = await prepareJest(channel.opened.cacheDirectory);
  const disableStorages = trackStorages();
  for (;;) {
    const error = await runKata(channel.opened.kataId);
    disableStorages();
    channel.send({ type: 'closed', residentMb: process.memoryUsage.rss() / 2 ** 20, error });
    channel.opened = await channel.next('open');
    // A finished sandbox outlives a full collection or two, and V8 seldom makes one by itself.
    collectGarbage();
  }
}

/** Gives a function that runs the open kata, and resolves to an error if its specs cannot load. */
async function prepareJest(
  cacheDirectory?: string,
): Promise<(key: string) => Promise<string | undefined>> {
  const { globalConfig, projectConfig: config } = await readConfig(
    { _: [], $0: 'boardwork' },
    {
      ...specsConfig,
      ...(cacheDirectory && { cacheDirectory }),
      moduleNameMapper: { ...ownAliases(), ...specsConfig.moduleNameMapper },
      roots: ['<rootDir>/specs'],
      // Otherwise Jest copies our own modules into its cache, which a student's process may not write.
      transformIgnorePatterns: ['[.][cm]?js$'],
      testEnvironment: path.join(__dirname, 'supervised-environment.js'),
    },
    false,
    ROOT,
  );
  const resolver = Runtime.createResolver(config, ModuleMap.create(ROOT));
  // Run in this process, a test needs no more of its context and its watcher than this.
  const specs = {
    path: path.join(__dirname, 'all-steps.js'),
    context: { config, resolver },
  } as Test;
  const trials = {
    path: path.join(TRIALS, 'driver.js'),
    context: {
      // A student's tests get Jest's own matchers, as under plain Jest.
      config: {
        ...config,
        setupFilesAfterEnv: [],
        testEnvironment: path.join(TRIALS, 'environment.js'),
      },
      resolver,
    },
  } as unknown as Test;
  const watcher = { isInterrupted: () => false } as TestWatcher;

  return async (key) => {
    let error: string | undefined;
    const runner = new TestRunner({ ...globalConfig, updateSnapshot: 'none' }, {});
    runner.on('test-file-failure', ([, failure]) => {
      error = failure.stack ?? messageOf(failure);
    });
    await runner.runTests([key.endsWith('/tests') ? trials : specs], watcher, { serial: true });
    return error;
  };
}

/** `@specs/...` for the instructor's own katas. */
function ownAliases(): Record<string, string> {
  const ids = kataIdsIn(OWN)
    .map((id) => id.replace(/[^\w-]/g, '\\$&'))
    .join('|');
  if (!OWN || !ids) return {};
  return { [`^@specs/((?:support/)?(?:${ids})(?:/.*)?)$`]: path.join(OWN, 'specs', '$1') };
}

/** jest-circus leaves a storage enabled after each run, and each one slows every later promise. */
function trackStorages(): () => void {
  const storages = new Set<AsyncLocalStorage<unknown>>();
  const { run } = AsyncLocalStorage.prototype;
  AsyncLocalStorage.prototype.run = function (
    this: AsyncLocalStorage<unknown>,
    ...args: unknown[]
  ) {
    storages.add(this);
    return Reflect.apply(run, this, args);
  };
  return () => {
    storages.forEach((storage) => storage.disable());
    storages.clear();
  };
}

void main();
