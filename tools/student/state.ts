import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../shared/files';

const VERSION = 1;

/** @param dir The folder of exercises. */
export function stateFolder(dir: string): string {
  return path.join(path.dirname(dir), '.boardwork');
}

/** Small facts that are kept between commands. None is worth stopping a student for. */
export class StateFile {
  private readonly file: string;
  /** What could not be written, as on a read-only disk. */
  private unsaved: Record<string, unknown> = {};

  constructor(dir: string, name: string) {
    this.file = path.join(stateFolder(dir), `${name}.json`);
  }

  get(key: string): unknown {
    return this.read()[key];
  }

  set(key: string, value: string | number): void {
    const values = this.read();
    if (values[key] === value) return;
    try {
      const state = { version: VERSION, values: { ...values, [key]: value } };
      writeAtomically(this.file, `${JSON.stringify(state, null, 2)}\n`);
      this.unsaved = {};
    } catch {
      this.unsaved[key] = value;
    }
  }

  private read(): Record<string, unknown> {
    try {
      const { version, values } = JSON.parse(fs.readFileSync(this.file, 'utf8'));
      return { ...(version === VERSION ? values : {}), ...this.unsaved };
    } catch {
      return this.unsaved;
    }
  }
}
