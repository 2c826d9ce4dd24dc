import fs from 'node:fs';
import path from 'node:path';
import { anchorOf, hintsFor, ROOT, stepSections } from '../../course';
import { katas, pages, read } from './testing/selection';

const withoutCode = (text) => text.replace(/^ *```[^]*?^ *```/gm, '');

function anchorsIn(page) {
  const headings = [...withoutCode(read(page)).matchAll(/^#+ (.+)/gm)];
  return headings.map(([, heading]) => anchorOf(heading));
}

it.each(pages)('has no broken link or anchor in %s', (page) => {
  const prose = withoutCode(read(page)).replace(/`[^`\n]+`/g, '');
  const links = [...prose.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);

  const broken = links.filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? path.join(page, '..', decodeURI(file)) : page;
    if (!fs.existsSync(path.join(ROOT, target))) return true;
    return anchor !== undefined && !anchorsIn(target).includes(anchor);
  });

  expect(broken).toEqual([]);
});

describe.each(katas)('$id', ({ id, steps }) => {
  it('numbers its steps from 1, with one spec file each', () => {
    expect(steps.map((step) => step.number)).toEqual(steps.map((_, index) => index + 1));
  });

  it.each(['brief.md', 'hints.md'])('has the same step headings in %s', (page) => {
    const headings = [...stepSections(id, page)].map(([number, { title }]) => [number, title]);

    expect(headings).toEqual(steps.map(({ number, title }) => [number, title]));
  });

  it('has three hints for each step', () => {
    expect(steps.filter((step) => hintsFor(id, step.number).length !== 3)).toEqual([]);
  });

  it('has a class diagram in its brief', () => {
    expect(read(`docs/${id}/brief.md`)).toMatch(/```mermaid\s+classDiagram/);
  });

  it('has a lesson of 800 to 1,500 words, not counting code', () => {
    const words = withoutCode(read(`docs/${id}/lesson.md`)).match(/\S*\w\S*/g).length;

    expect(words).toBeGreaterThanOrEqual(800);
    expect(words).toBeLessThanOrEqual(1500);
  });
});
