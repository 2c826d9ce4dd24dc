import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { loadKatas, selectKatas } from '../../course';
import { listFiles, remove } from '../../shared/files';
import { solutionLeaks } from '../../shared/testing/bundle-checks';
import { siteFiles } from './site';
import { writeSite } from './write';

const whole = siteFiles(loadKatas());

/** As a reader sees it: colours cut code into pieces that a search of the HTML would miss. */
function textOf(html) {
  const named = { lt: '<', gt: '>', amp: '&', quot: '"', '#x27': "'" };
  return html
    .replace(/<[^>]*>/g, '')
    .replace(/&(#?\w+);/g, (_, name) => named[name] ?? String.fromCharCode(name.slice(1)));
}

function deadLinks(files) {
  return [...files].flatMap(([from, html]) =>
    [...html.matchAll(/ (?:href|src)="(?!https?:)([^"]*)"/g)].flatMap(([, link]) => {
      const [name, anchor] = link.split('#');
      const target = !name.startsWith('/') && files.get(path.posix.join(from, '..', name));
      return target && (!anchor || target.includes(` id="${anchor}"`)) ? [] : [`${from}: ${link}`];
    }),
  );
}

it('has every lesson and brief, and no page that gives an answer away', () => {
  const wanted = loadKatas().flatMap(({ id }) => [`${id}/lesson.html`, `${id}/brief.html`]);

  expect([...whole.keys()]).toEqual(expect.arrayContaining([...wanted, 'basics.html']));
  expect([...whole.keys()].join()).not.toMatch(/hints|two-designs|rubric|departures|instructors/);
});

it('holds no code of a solution', () => {
  expect(solutionLeaks([...whole].map(([name, html]) => [name, textOf(html)]))).toEqual([]);
});

it('has no dead link, with all katas or with one', () => {
  expect(deadLinks(whole)).toEqual([]);
  expect(deadLinks(siteFiles(selectKatas(['kalaha'])))).toEqual([]);
});

describe('writing it', () => {
  let out;
  const put = (name) => fs.writeFileSync(path.join(out, name), 'mine');
  const read = (name) => fs.readFileSync(path.join(out, name), 'utf8');
  beforeEach(() => {
    out = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork site-'));
    jest.spyOn(console, 'log').mockImplementation(() => undefined);
  });
  afterEach(() => remove(out));

  it("leaves somebody's folder alone", () => {
    put('notes.txt');

    expect(() => writeSite(out, ['tiles'])).toThrow('was not written by this command');
    expect(fs.readdirSync(out)).toEqual(['notes.txt']);
  });

  it('replaces its own pages, and keeps a file that was added', () => {
    writeSite(out, ['tiles']);
    put('CNAME');
    writeSite(out, ['kalaha']);

    expect(listFiles(out)).toEqual(expect.arrayContaining(['CNAME', 'kalaha/brief.html']));
    expect(fs.readdirSync(out)).not.toContain('tiles');
  });

  it('does not write over a page that was added', () => {
    writeSite(out, ['tiles']);
    fs.mkdirSync(path.join(out, 'kalaha'));
    put('kalaha/brief.html');

    expect(() => writeSite(out, ['kalaha'])).toThrow('was not written by this command');
    expect(read('kalaha/brief.html')).toBe('mine');
  });
});
