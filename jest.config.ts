/**
 * Plain `npx jest`: the specs, through ts-jest, against exercises/.
 * Set BOARDWORK_DIR to aim them at another folder, such as solutions.
 *
 * @jest-config-loader ts-node
 * @jest-config-loader-options {"transpileOnly": true}
 */
import type { Config } from 'jest';
import { build } from './bin/build.js';

export default async function config(): Promise<Config> {
  build();
  // `boardwork check` runs Jest with these same settings.
  const { specsConfig } = await import(`${__dirname}/dist/runner/jest/config.js`);
  return specsConfig;
}
