// The browser's part of games/: the .tsx files, compiled, and the .css files.
import fs from 'node:fs';
import { courseFile } from '../../course';
import { decodeText } from '../../shared/text';
import type { Asset } from '../server/feature';
import type { Stage } from '../stage/stage';

/** `games/board-kit` or `games/chess/board.css`. A module's address has no extension. */
const ADDRESS = /^games\/(?:([\w-]+)\/)?[\w-]+(\.css)?$/;

export class GameFiles {
  private readonly compiled = new Map<string, { source: string; code: string }>();

  constructor(
    private readonly kataIds: readonly string[],
    private readonly reader: Stage,
  ) {}

  /** The katas that bring a board. */
  get boards(): string[] {
    return this.kataIds.filter((id) => isFile(courseFile(`games/${id}/board.tsx`)));
  }

  async asset(address: string): Promise<Asset | undefined> {
    const [isOurs, kataId = this.kataIds[0], isSheet] = ADDRESS.exec(address) ?? [];
    if (!isOurs || !this.kataIds.includes(kataId)) return undefined;
    const file = courseFile(isSheet ? address : `${address}.tsx`);
    if (!isFile(file)) return undefined;
    const source = decodeText(fs.readFileSync(file));
    if (isSheet) return { type: 'css', body: source };
    const known = this.compiled.get(file);
    const code = known?.source === source ? known.code : await this.compile(source, kataId);
    this.compiled.set(file, { source, code });
    return { type: 'js', body: code };
  }

  private async compile(input: string, kataId: string): Promise<string> {
    const job = { module: 'play/in-reader', action: 'compile', kataId, scene: 'boards', input };
    const reply = await this.reader.run<string>(job);
    if ('trouble' in reply) throw new Error(reply.trouble.message);
    return reply.value;
  }
}

/** A link is not followed, because it may lead out of the course. */
function isFile(file: string): boolean {
  return fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}
