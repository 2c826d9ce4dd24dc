// The pages that Learn shows.
import path from 'node:path';
import { z } from 'zod';
import { DESIGN_ENTRY, findKata, type Kata, KataFolder, trackOf } from '../../course';
import { Runner } from '../../runner';
import { UserError } from '../../shared/user-error';
import { type Call, call, type Context } from '../server/feature';
import { highlightedLines } from './highlight';
import { navigationHtml } from './navigation';
import { allPages, commonShelves, kataIdOf, kataPages, markdownOf, titleOf } from './pages';
import { hrefOfDoc, htmlOf } from './render';

export interface PageRequest {
  readonly kataId: string;
  /** From the kata's folder of docs, and without `.md`: `brief` or `../testing`. */
  readonly name: string;
  /** The reader has agreed to see what is held back. */
  readonly isSure?: boolean;
}

export interface PageView {
  readonly name: string;
  readonly title: string;
  readonly navigation: string;
  /** A page that is held back has none. */
  readonly html?: string;
}

type Calls = {
  'learn/page': Call<PageRequest, PageView>;
  'learn/highlight': Call<string, string[]>;
};

export function learnFeature({ desk, stage }: Context): { calls: Calls } {
  const request = z.object({
    kataId: z.string(),
    name: z.string(),
    isSure: z.boolean().optional(),
  });
  return {
    calls: {
      'learn/page': call(request, (input) => {
        // So that the first Run does not wait for a child to start.
        stage.warm();
        return pageView(desk.session.dir, input);
      }),
      'learn/highlight': call(z.string(), (source) => highlightedLines(source)),
    },
  };
}

export async function pageView(
  dir: string,
  { kataId, name, isSure }: PageRequest,
): Promise<PageView> {
  const kata = findKata(kataId);
  const pages = allPages();
  const page = path.posix.join('docs', kataId, `${name}.md`);
  if (!pages.includes(page)) throw new UserError(`This copy of the course has no page ${page}.`);
  const spoilt = page.endsWith('/two-designs.md') && !isSure ? kataIdOf(page) : undefined;
  const isHeld = spoilt !== undefined && !(await passesDesign(dir, findKata(spoilt)));
  const markdown = isHeld ? '' : markdownOf(page);
  const shelves = [{ title: kata.title, pages: kataPages(kataId, pages) }, ...commonShelves(pages)];
  return {
    name,
    title: titleOf(page),
    navigation: navigationHtml({ page, markdown }, shelves, (target, anchor) =>
      hrefOfDoc(target, kataId, anchor),
    ),
    html: isHeld ? undefined : htmlOf(markdown, { kataId, page }),
  };
}

async function passesDesign(dir: string, whole: Kata): Promise<boolean> {
  const kata = trackOf(whole, 'design');
  if (!kata || !new KataFolder(dir, kata.id).find(DESIGN_ENTRY)) return false;
  const runner = new Runner();
  const { specs } = await runner.run({ kata, dir }).finally(() => runner.close());
  return specs.every(({ status }) => status === 'passed');
}
