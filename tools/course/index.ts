export * from './docs';
export * from './kata-folder';
export * from './katas';
export * from './limits';
export * from './own-folder';
export * from './paths';
export * from './tracks';
export * from './work-files';
