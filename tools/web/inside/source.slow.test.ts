import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { KataFolder, SOLUTIONS } from '../../course';
import { remove } from '../../shared/files';
import { readSource } from './source';

const FILES = {
  'zoo.ts': `
    import { todo } from '@boardwork/given';
    export interface Loud { shout(): string }
    type Pen = (Animal | null)[][];
    export abstract class Animal {
      static count = 0;
      #age = 0;
      constructor(protected readonly diet: 'meat' | 'hay') {}
      abstract legs(): number;
      /** Gets older. Nothing else does. */
      grow = (years: number) => { this.#age += years; };
      private sleep(): void {}
    }
    export class Lion extends Animal implements Loud {
      legs(): number { return todo('tiles', 4); }
      shout(): string { return ''; }
    }
    class Keeper {}
    export class Zoo {
      private pen: Pen = [];
      private keepers = Array(3).fill(new Keeper());
      private star = new Lion('meat');
      adopt(animal: Lion, isNew = true): void {}
    }`,
  'design/zoo.ts': 'export default class Zoo extends Error {}',
  'broken.ts': 'export class Half {\n  go( {\n}',
};

describe('classes in other styles', () => {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'boardwork source-'));
  let source;
  const named = (id) => source.classes.find((each) => each.id === id);
  beforeAll(() => {
    fs.mkdirSync(path.join(dir, 'tiles', 'design'), { recursive: true });
    for (const [file, text] of Object.entries(FILES))
      fs.writeFileSync(path.join(dir, 'tiles', file), text);
    source = readSource(new KataFolder(dir, 'tiles'));
  });
  afterAll(() => remove(dir));

  it('finds parents, and what fields hold by alias or by initialiser', () => {
    expect(named('Lion').relations).toEqual([
      { kind: 'extends', to: 'Animal' },
      { kind: 'implements', to: 'Loud' },
    ]);
    expect(named('Zoo').relations).toEqual([
      { kind: 'has', to: 'Animal', isMany: true },
      { kind: 'has', to: 'Keeper', isMany: true },
      { kind: 'has', to: 'Lion', isMany: false },
    ]);
  });

  it('marks members', () => {
    expect(named('Animal').members).toMatchObject([
      { text: 'count: number', isStatic: true },
      { text: '#age: number', visibility: '-' },
      { name: 'diet', visibility: '#' },
      { text: 'constructor(diet)' },
      { text: 'legs(): number', isAbstract: true },
      { text: 'grow(years)', isMethod: true },
      { text: 'sleep()', visibility: '-' },
    ]);
    expect(named('Lion').members).toMatchObject([
      { isOverride: true, step: 4 },
      { isOverride: false },
    ]);
  });

  it('offers only what code outside may call, and says where it is written', () => {
    expect(named('Lion').operations).toMatchObject([
      { kind: 'new', parameters: [{ choices: ["'meat'", "'hay'"] }] },
      { name: 'legs', owner: 'Lion' },
      { name: 'shout' },
      { name: 'grow', owner: 'Animal', about: 'Gets older.' },
    ]);
    expect(named('Animal').operations.map(({ kind }) => kind)).not.toContain('new');
    expect(named('Keeper').operations).toEqual([]);
    expect(named('Zoo').operations[1].parameters).toMatchObject([
      { start: "new Lion('meat')", takes: ['Lion'] },
      { start: '', isOptional: true },
    ]);
  });

  it('tells two classes of one name apart', () => {
    expect(named('Zoo2')).toMatchObject({
      isDesign: true,
      importLine: 'import { default as Zoo2 } from "./design/zoo.ts";',
    });
  });

  it('names a file that does not parse', () => {
    expect(source.faults).toMatchObject([{ file: 'tiles/broken.ts', line: 3 }]);
  });
});

it("takes a form's values and the starters from the brief", () => {
  const { classes, starters } = readSource(new KataFolder(SOLUTIONS, 'kalaha'));
  const [maker] = classes.find(({ id }) => id === 'Board').operations;
  expect(maker.parameters.map(({ start }) => start)).toEqual(['6', '4']);
  expect(starters).toContainEqual({
    title: 'Step 5: The board',
    lines: ['const board = new Board(6, 4);', "board.myStore('south').collect(5);"],
  });
});
