export type { Terminal } from './terminal';
export { todo } from './todo';
