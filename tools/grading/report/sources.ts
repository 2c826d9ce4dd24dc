import { KataFolder } from '../../course';
import { UserError } from '../../shared/user-error';

/** One kata's code and tests, by a path such as `tiles/piece.ts`. `dir` is shaped like exercises/. */
export function sourcesIn(dir: string, kataId: string): Map<string, string> {
  const folder = new KataFolder(dir, kataId);
  const read = (file: string): string => {
    try {
      return folder.read(file);
    } catch (error) {
      if (error instanceof UserError) return `// ${error.message}`;
      throw error;
    }
  };
  const files = [...folder.files, ...folder.testFiles];
  return new Map(files.map((file) => [folder.label(file), read(file)]));
}
