import { pruneLock } from './bundle-lock';

const packages = {
  '': { dependencies: { app: '1', other: '1' } },
  'node_modules/app': {
    version: '1.2.3',
    resolved: 'https://mirror.example/app.tgz',
    integrity: 'sha512-app',
    dev: true,
    dependencies: { '@scope/util': '2' },
    optionalDependencies: { native: '1' },
    peerDependencies: { host: '1', other: '1' },
    peerDependenciesMeta: { other: { optional: true } },
  },
  'node_modules/app/node_modules/@scope/util': { dependencies: { app: '1', leaf: '1' } },
  'node_modules/@scope/util': {},
  'node_modules/host': {},
  'node_modules/leaf': { optional: true },
  'node_modules/native': {},
  'node_modules/other': {},
};
const pruned = JSON.parse(JSON.stringify(pruneLock(packages, { dependencies: { app: '1' } })));

it('keeps what Node would load, with required peers and without optional ones', () => {
  expect(Object.keys(pruned)).toEqual([
    '',
    'node_modules/app',
    'node_modules/app/node_modules/@scope/util',
    'node_modules/host',
    'node_modules/leaf',
    'node_modules/native',
  ]);
});

it('marks as optional only what the new project can do without', () => {
  expect(Object.keys(pruned).filter((name) => pruned[name].optional)).toEqual([
    'node_modules/native',
  ]);
});

it('keeps versions and checksums, and drops addresses and the dev mark', () => {
  expect(pruned['node_modules/app']).toMatchObject({ version: '1.2.3', integrity: 'sha512-app' });
  expect(pruned['node_modules/app']).not.toHaveProperty('resolved');
  expect(pruned['node_modules/app']).not.toHaveProperty('dev');
});

it('names a package that the lock lacks', () => {
  expect(() => pruneLock(packages, { dependencies: { absent: '1' } })).toThrow('has no absent');
});
