export * from './docs';
export * from './katas';
export * from './paths';
