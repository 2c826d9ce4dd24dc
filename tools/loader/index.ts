// Loads a student's code and guards it as it runs. Importing this loads the TypeScript compiler.
export { CallRecorder } from './call-recorder';
export { compile, transformWith } from './compile';
export { Fault, type Raise, Unwritten } from './fault';
export { type FieldMethod, HOOKS } from './instrument';
export { fieldMethodsOf } from './field-methods';
export { fieldsOf } from './fields';
export { gameLoader } from './game-loader';
export { KataLoader, lazyModule, NODE_MODULES } from './kata-loader';
export { type Realm, Sandbox } from './sandbox';
export { ScratchFolder } from './scratch-folder';
export { treesInUse } from './source-trees';
export { callChain, locate, mappedFrames } from './stack';
export { Watchdog } from './watchdog';
