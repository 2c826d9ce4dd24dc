import fs from 'node:fs';
import { findKata } from '../../course';
import { Project } from '../testing/project';
import { stampOf } from './stamp';
import { Scores } from './scores';

const project = Project.forEachTest();
const open = () => new Scores(project.dir, [findKata('tiles')]);

it('remembers a rate until the work changes, even with the same size and time', () => {
  const save = (text) => {
    project.write('piece.ts', text);
    fs.utimesSync(project.path('piece.ts'), 1000, 1000);
  };
  expect(open().rateOf('tiles')).toBe(0);

  save('// one');
  expect(open().rateOf('tiles')).toBeUndefined();

  open().record('tiles', stampOf(project.dir, 'tiles'), 25);
  expect(open().rateOf('tiles')).toBe(25);

  expect(new Scores(project.dir, [findKata('tiles')], 'weighted').rateOf('tiles')).toBeUndefined();

  save('// two');
  expect(open().rateOf('tiles')).toBeUndefined();
});
