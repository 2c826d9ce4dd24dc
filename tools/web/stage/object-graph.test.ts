import { graphOf, ObjectIds } from './object-graph';
import { written } from './written';

/** Each object as `id Class: name=value ...`, where `@2` is an arrow. */
function sketch(roots, ids = new ObjectIds()) {
  const shown = ({ name, value }) => `${name}=${value.text ?? `@${value.id}`}`;
  return graphOf(roots, ids).objects.map(
    ({ id, className, fields }) => `${id} ${className}: ${fields.map(shown).join(' ')}`,
  );
}

it('shows what is shared, cycles, holes, maps and sets', () => {
  const column = { height: 0 };
  const row = Object.assign(new Array(3), { 0: column, 2: column });
  const board = {
    row,
    map: new Map([
      ['a', 1],
      [column, 2],
    ]),
    set: new Set([null]),
  };
  board.self = board;
  expect(sketch({ board })).toEqual([
    '1 Object: row=@2 map=@3 set=@4 self=@1',
    '2 Array: 0=@5 1=<empty> 2=@5',
    "3 Map: 'a'=1 key 1=@5 value 1=2",
    '4 Set: 0=null',
    '5 Object: height=0',
  ]);
});

it('keeps the id of an object, and shows only the statics that matter', () => {
  class Ticket {
    static PRICE = 3;
    static sold = 1;
    seat = 'A';
    print = () => this.seat;
  }
  const [ids, ticket] = [new ObjectIds(), new Ticket()];
  expect(sketch({ ticket }, ids)).toEqual(["1 Ticket: seat='A'", '2 Ticket: sold=1']);
  expect(sketch({ list: [ticket] }, ids)[0]).toBe('3 Array: 0=@1');
});

it("runs none of the student's code", () => {
  const trap = jest.fn();
  class Sly extends Map {
    get size() {
      return trap();
    }
    entries() {
      return trap();
    }
    [Symbol.iterator]() {
      return trap();
    }
    toString() {
      return trap();
    }
  }
  const sly = {
    get secret() {
      return trap();
    },
    map: new Sly([[1, 2]]),
    proxy: new Proxy({}, new Proxy({}, { get: trap })),
  };
  expect(sketch({ sly })).toEqual(['1 Object: map=@2 proxy=@3', '2 Sly: 1=2', '3 Proxy: ']);
  expect(written(sly)).toBe('{ map: new Sly([[1, 2]]), proxy: Proxy {} }');
  expect(trap).not.toHaveBeenCalled();
});

it('is bounded, and has no arrow to nowhere', () => {
  const words = Array.from({ length: 1000 }, () => Array.from({ length: 10 }, () => ({})));
  const { objects, isCut } = graphOf({ words }, new ObjectIds());
  expect([objects.length, isCut, objects[0].more]).toEqual([300, true, 936]);
  const arrows = objects.flatMap(({ fields }) => fields.flatMap(({ value }) => value.id ?? []));
  expect(arrows).toEqual(objects.slice(1).map(({ id }) => id));
});

it.each([
  [[{ word: 'CAT', score: 5 }, [7, NaN, -0]], "[{ word: 'CAT', score: 5 }, [7, NaN, -0]]"],
  ['a\nb\u200b', "'a\\nb\\u200b'"],
  [new Set([1n]), 'new Set([1n])'],
  [{ 'a b': undefined, none: [] }, "{ 'a b': undefined, none: [] }"],
  [[[[[[1]]]]], '[[[[[…]]]]]'],
  [new RangeError('No.'), "RangeError { message: 'No.' }"],
  [[new Date(0), /a/g], "[new Date('1970-01-01T00:00:00.000Z'), /a/g]"],
])('writes a value as the docs do: %#', (value, text) => {
  expect(written(value)).toBe(text);
});
