// What Boardwork asks of the katas that it ships. `prove` leaves these choices to an instructor.
import fs from 'node:fs';
import { bugsOf, readPage, specFiles } from '../../course';
import { withoutCode } from './pages';
import { katas } from './testing/selection';

describe.each(katas)('$id', ({ id, steps }) => {
  it('has a class diagram in its brief', () => {
    expect(readPage(id, 'brief.md')).toMatch(/```mermaid\s+classDiagram/);
  });

  it('has a lesson of 800 to 1,500 words, not counting code', () => {
    const words = withoutCode(readPage(id, 'lesson.md')).match(/\S*\w\S*/g).length;

    expect(words).toBeGreaterThanOrEqual(800);
    expect(words).toBeLessThanOrEqual(1500);
  });

  it('has a design spec in a core step', () => {
    const core = specFiles(id).filter(({ step }) => steps[step - 1].tier === 'core');

    expect(core.map(({ path }) => fs.readFileSync(path, 'utf8')).join()).toContain(
      "describe('design'",
    );
  });

  it('has two design steps, if it has that track', () => {
    expect([0, 2]).toContain(specFiles(`${id}/design`).length);
  });

  it('hides at least 10 bugs, if it has the tests track', () => {
    expect(bugsOf(id).length || Infinity).toBeGreaterThanOrEqual(10);
  });
});
