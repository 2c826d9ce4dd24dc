import { loadKatas, readStubs, SOLUTIONS } from '../../course';
import { Placer } from './placing';
import { sourcesIn } from './sources';
import { isSameFunction, outlineOf, todosIn } from './syntax';

const CODE = `class Base {
  size() { return '}'; } // {
}
export class C4Board extends Base
{
  constructor() {}
  static drop() {}
  drop(column: number)
  {
    if (column) { size(); }
  }
  toString = () => '';
}
export function play() {}`;
const placer = new Placer(new Map([['k/a.ts', CODE]]));
const drop = { owner: 'C4Board', name: 'drop', isStatic: false };
const placeOf = (verdict, written = []) =>
  placer.placeOf({ group: 'it', title: 'works', ...verdict }, written);

it.each([
  ['c4Board2.drop(1) → true', 'C4Board.drop', 8, 11],
  ['C4Board.drop() → 1', 'C4Board.drop', 7, 7],
  ['c4Board = new C4Board()', 'C4Board.constructor', 6, 6],
  ['c4Board.size() → 1', 'Base.size', 2, 2],
  ["c4Board.toString() → ''", 'C4Board.toString', 12, 12],
  ['play() threw Error', 'play', 14, 14],
])('puts a wrong answer from %s at %s', (call, about, from, to) => {
  expect(placeOf({ calls: ['…', call] })).toEqual({ file: 'k/a.ts', about, from, to });
});

it("prefers the step's own method to one that only looks at the result", () => {
  const calls = ['c4Board.drop(1)', "c4Board.toString() → ''"];
  expect(placeOf({ calls }, [drop]).from).toBe(8);
  expect(placeOf({}, [drop]).from).toBe(8);
});

it('prefers the line that threw, then a named mistake, and gives no place without a sign', () => {
  const [location, mistake] = [10, 2].map((line) => ({ file: 'k/a.ts', line }));
  expect(placeOf({ location, diagnoses: [mistake] }, [drop]).from).toBe(10);
  expect(placeOf({ diagnoses: [mistake] }, [drop]).from).toBe(2);
  expect(placeOf({ location: { file: 'k/gone.ts', line: 1 } })).toBeUndefined();
});

it.each(loadKatas())('finds every function that a stub of $id leaves to be written', ({ id }) => {
  const solved = sourcesIn(SOLUTIONS, id);
  for (const [file, stub] of Object.entries(readStubs(id))) {
    const todos = todosIn(stub);
    const isOutside = (_, at) => !todos.some(({ from, to }) => from <= at + 1 && at + 1 <= to);
    expect(stub.split('\n').filter(isOutside).join()).not.toContain(`todo('${id}'`);
    const { definitions } = outlineOf(solved.get(`${id}/${file}`) ?? '');
    expect(todos.filter((todo) => !definitions.some((d) => isSameFunction(d, todo)))).toEqual([]);
  }
});
