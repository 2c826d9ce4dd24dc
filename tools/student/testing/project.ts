import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { boardwork } from '../../cli/testing/boardwork';
import { readStubs, SOLUTIONS } from '../../course';
import { listFiles, writeAtomically } from '../../shared/files';

export const STUBS = readStubs('tiles');

export function solved(file: string) {
  return fs.readFileSync(path.join(SOLUTIONS, 'tiles', file), 'utf8');
}

/** A student's folder, with the stubs of tiles in exercises/. */
export class Project {
  root = '';
  dir = '';

  /** Call it in a test file. Each test gets a new folder. */
  static forEachTest() {
    const project = new Project();
    beforeEach(() => {
      project.root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork test-')));
      project.dir = path.join(project.root, 'exercises');
      for (const [file, text] of Object.entries(STUBS)) project.write(file, text);
    });
    afterEach(() => fs.rmSync(project.root, { recursive: true, force: true, maxRetries: 5 }));
    return project;
  }

  path(file = '') {
    return path.join(this.dir, 'tiles', file);
  }

  /** Saves by rename, as many editors do. */
  write(file: string, content: string | Buffer) {
    writeAtomically(this.path(file), content);
  }

  solve(...files: string[]) {
    for (const file of files) this.write(file, solved(file));
  }

  /** One character for each byte, so that a comparison is exact. */
  files(folder = this.path()) {
    return Object.fromEntries(
      listFiles(folder).map((file) => [file, fs.readFileSync(path.join(folder, file), 'latin1')]),
    );
  }

  run(args: string[], options: Parameters<typeof boardwork>[1] = {}) {
    return boardwork([...args, '--dir', 'exercises'], { cwd: this.root, ...options });
  }
}
