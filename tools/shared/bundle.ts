import fs from 'node:fs';
import path from 'node:path';
import { courseFile, kataIdsIn, ROOT } from '../course/paths';
import { pruneLock } from './bundle-lock';
import { listFiles } from './files';

/** Packages that Jest and the type checker load by name, and that no file imports. */
const RUNNER_PACKAGES = ['ts-jest', '@types/node'];
const IMPORT = /\b(?:from |import\(|require(?:\.resolve)?\()['"]((?:@[\w.-]+\/)?[\w.-]+)/g;
const RELATIVE_REQUIRE = /\brequire\(['"](\.[^'"]*)['"]\)/g;

export interface Project {
  readonly name: string;
  readonly bin?: Readonly<Record<string, string>>;
  readonly scripts?: Readonly<Record<string, string>>;
}

/**
 * The files of a project that stands alone, such as a student edition or an autograder.
 * It starts with the runner and the specs, and gets a solution only if one is copied in.
 */
export class Bundle {
  /** By relative path, with forward slashes. */
  readonly files = new Map<string, Buffer>();

  /** @param root The checkout or the installed package to copy from. */
  constructor(
    private readonly root: string,
    kataIds: readonly string[],
  ) {
    this.copy('LICENSE', 'given', 'dist/course', 'dist/diagnosis', 'dist/loader', 'dist/runner');
    this.copyFolder('dist/shared', (file) => !file.startsWith('bundle'));
    const all = kataIdsIn(root);
    this.copyFolder('specs/support', (file) => !all.includes(file.split('/')[0]));
    for (const id of kataIds) {
      this.copy(`specs/${id}`);
      this.copyFolder(`specs/support/${id}`, () => true);
      // The titles of the steps come from the briefs.
      this.copyFolder(`docs/${id}`, (file) => ['brief.md', 'design.md'].includes(file));
    }
  }

  /** Copies files and whole folders. */
  copy(...names: string[]): void {
    for (const name of names) {
      const source = this.sourceOf(name);
      if (fs.statSync(source).isDirectory()) this.copyFolder(name, () => true);
      else this.write(name, fs.readFileSync(source));
    }
  }

  copyFolder(folder: string, isWanted: (file: string) => boolean): void {
    for (const file of listFiles(this.sourceOf(folder))) {
      // Another command may be building dist/ at this moment.
      if (isWanted(file) && !file.endsWith('.partial')) this.copy(`${folder}/${file}`);
    }
  }

  /** Copies a compiled file, and every file that it requires, however indirectly. */
  copyProgram(name: string): void {
    if (this.files.has(name)) return;
    this.copy(name);
    for (const [, relative] of String(this.files.get(name)).matchAll(RELATIVE_REQUIRE)) {
      const stem = path.posix.join(name, '..', relative);
      const isFile = fs.existsSync(path.join(this.root, `${stem}.js`));
      this.copyProgram(isFile ? `${stem}.js` : `${stem}/index.js`);
    }
  }

  write(name: string, content: string | Buffer): void {
    this.files.set(name, Buffer.from(content));
  }

  writeJson(name: string, value: object): void {
    this.write(name, `${JSON.stringify(value, null, 2)}\n`);
  }

  /**
   * Adds package.json and its lock. Call it last.
   *
   * @param programs Packages that the project needs, beside those that its files import.
   */
  addPackage(project: Project, programs: readonly string[] = []): void {
    const ours = this.readJson('package.json');
    const needed = new Set([...RUNNER_PACKAGES, ...programs, ...this.importedPackages()]);
    const ranges = Object.entries<string>({ ...ours.dependencies, ...ours.devDependencies });
    const dependencies = Object.fromEntries(ranges.filter(([name]) => needed.has(name)).sort());
    const { version, license, engines, allowScripts } = ours;
    const { name, bin, scripts } = project;
    const root = { name, version, license, dependencies, bin, engines };
    this.writeJson('package.json', { ...root, private: true, scripts, allowScripts });

    // npm pack leaves a lock file out, so a package has the copy that bin/build.js makes.
    const hasLock = fs.existsSync(path.join(this.root, 'package-lock.json'));
    const lock = this.readJson(hasLock ? 'package-lock.json' : 'dist/tested-lock.json');
    const packages = pruneLock(lock.packages, root);
    this.writeJson('package-lock.json', { ...lock, name, version, packages });
  }

  /** A bundle is flat: the instructor's own katas lie in it beside Boardwork's. */
  private sourceOf(name: string): string {
    return this.root === ROOT ? courseFile(name) : path.join(this.root, name);
  }

  private importedPackages(): string[] {
    return [...this.files]
      .filter(([name]) => /\.(m?js|ts)$/.test(name))
      .flatMap(([, content]) => [...content.toString().matchAll(IMPORT)].map((match) => match[1]));
  }

  private readJson(name: string): ReturnType<typeof JSON.parse> {
    return JSON.parse(fs.readFileSync(path.join(this.root, name), 'utf8'));
  }
}
