import fs from 'node:fs';
import path from 'node:path';
import { findKata, SPECS } from '../course';
import { fingerprintOf } from './fingerprint';

afterEach(() => jest.restoreAllMocks());

it.each(['tiles/bugs.json', 'support/tiles/mistakes/index.ts'])(
  'notices a change to %s',
  (name) => {
    const specsHash = () => fingerprintOf([findKata('tiles')], []).specs.tiles;
    const [before, read] = [specsHash(), fs.readFileSync];

    jest
      .spyOn(fs, 'readFileSync')
      .mockImplementation((file, options) =>
        file === path.join(SPECS, name) ? `${read(file, options)}\n` : read(file, options),
      );

    expect(specsHash()).not.toBe(before);
  },
);
