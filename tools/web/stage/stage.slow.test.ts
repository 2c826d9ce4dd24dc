import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pagesIn, read } from '../../authoring/course/pages';
import { DIST, loadKatas, readStubs } from '../../course';
import { examplesOf } from '../../shared/markdown-parts';
import { newWork } from '../testing/browser';
import { Stage } from './stage';

const COLUMN = 'connect-four/c4-col.ts';
let work, stage, column;

beforeAll(() => {
  work = newWork();
  column = work.read(COLUMN);
  stage = new Stage(work.dir);
});
afterEach(() => work.save(COLUMN, column));
afterAll(async () => {
  await stage.close();
  work.remove();
});

const jobOf = (pieces, kataId = 'connect-four') => {
  const input = { kataId, pieces };
  return { module: 'stage/script', action: 'runScript', kataId, scene: 'script', input };
};
const send = (...pieces) => stage.run(jobOf(pieces));
const run = async (...pieces) => {
  const reply = await send(...pieces);
  if (reply.trouble) throw new Error(reply.trouble.message);
  return reply.value;
};
const valuesOf = async (...pieces) =>
  (await run(...pieces)).lines.map(({ value, trouble }) => value ?? trouble.name ?? trouble.kind);
const troubleOf = async (...pieces) => {
  const reply = await send(...pieces);
  return reply.trouble ?? reply.value.lines.find(({ trouble }) => trouble).trouble;
};
const inIsFull = (code) => work.save(COLUMN, column.replace('isFull(): boolean {', `$& ${code}`));
const lineOfIsFull = () => column.split('\n').findIndex((line) => line.includes('isFull(): ')) + 1;

describe('broken code', () => {
  afterEach(async () => {
    if ((await valuesOf('1 + 1'))[0] !== '2') throw new Error('The next job did not work.');
  });

  it('names an endless loop by its line, even if a catch swallows the time-out', async () => {
    inIsFull('try { while (true) {} } catch {}');
    expect(await troubleOf('new C4Board().legalMoves();')).toMatchObject({
      kind: 'stopped',
      message: expect.stringContaining('This loop did not end'),
      location: { file: COLUMN, line: lineOfIsFull() },
    });
  });

  it('names the step of a todo, even if a catch swallows it', async () => {
    inIsFull("try { require('@boardwork/given').todo('connect-four', 2); } catch {}");
    for (const code of ['new C4Col().isFull();', 'const full = new C4Col().isFull();']) {
      expect(await troubleOf(code)).toMatchObject({ kind: 'unwritten', step: 2 });
    }
  });

  it('shows an error with its class, its line and its calls', async () => {
    inIsFull("class Oops extends Error {} throw new Oops('<b>no</b>');");
    const trouble = await troubleOf('new C4Board().drop(0);');
    expect(trouble).toMatchObject({ kind: 'error', name: 'Oops', message: '<b>no</b>' });
    expect(trouble.location).toMatchObject({ file: COLUMN, line: lineOfIsFull() });
    expect(trouble.chain.map(({ name }) => name)).toEqual([
      'C4Board.drop',
      'C4Col.addDisc',
      'C4Col.isFull',
    ]);
  });

  it.each([
    ['1;\nfor (;;) {}', 'This loop did not end', 2],
    ['1;\nconst = 2;', 'syntax error', 2],
    ['const a = 1;\nconst a = 2;', 'already been declared', 2],
    ['1;\nprocess.exit(0);', 'process.exit', 2],
    ['const deeper = () => deeper();\ndeeper();', 'call stack', 1],
    ["setTimeout(() => {\nthrow new Error('late');\n}, 5);", 'late', 2],
    ["Promise.reject(new Error('nobody waits'));", 'nobody waits', 1],
    ['const all = [];\nwhile (true) all.push(new Array(1e6).fill(1));', 'out of memory', 2],
    ['await new Promise(() => {});', 'never came', undefined],
    ["/(a+)+$/.test('a'.repeat(99) + '!');", 'froze', undefined],
    ['Object.getPrototypeOf(process).kill(process.pid);', 'brought down', undefined],
    ['throw { get message() { throw 1; } };', 'cannot be read', undefined],
  ])('survives %j', async (code, message, line) => {
    const trouble = await troubleOf(code);
    expect([trouble.message, trouble.location?.line]).toEqual([
      expect.stringContaining(message),
      line,
    ]);
  });

  it('keeps the start of what the last piece prints, as text', async () => {
    const flood = 'for (let n = 0; n < 1e5; n++) console.log(\'{"type":"closed"}\');';
    const { logs } = await send("console.log('earlier');", flood);
    expect(logs).toMatch(/^{"type":"closed"}\n[^]{1000,2000}\n\(and more, not shown\)$/);
  });
});

describe('a scene', () => {
  it('runs each piece once, until the code is saved', async () => {
    const first = 'const now = process.hrtime.bigint();';
    const [before] = await valuesOf(first, 'now');
    expect(await valuesOf(first, 'now', 'now')).toEqual([before]);
    inIsFull('return true;');
    const [after, isFull] = await valuesOf(first, 'now', 'now', 'now;\nnew C4Col().isFull();');
    expect([after === before, isFull]).toEqual([false, 'true']);
  });

  it('has the same luck each time', async () => {
    const draws = await valuesOf('Math.random();\nMath.random();');
    expect(new Set(draws).size).toBe(2);
    expect(await valuesOf('Math.random();\nMath.random();')).toEqual(draws);
  });

  it('keeps its files from one job to the next, and off the real disk', async () => {
    const file = JSON.stringify(path.join(work.dir, COLUMN));
    const write = `import fs from 'node:fs'; fs.writeFileSync('a.txt', 'kept'); fs.rmSync(${file});`;
    await run(write);
    expect(await valuesOf(write, "fs.readFileSync('a.txt', 'utf8')")).toEqual(["'kept'"]);
    expect(fs.existsSync(path.join(work.dir, COLUMN))).toBe(true);
  });

  it('ends with a parent that is killed', async () => {
    const code = `new (require(${JSON.stringify(path.join(DIST, 'web/stage/stage'))}).Stage)(process.argv[1])
      .run(${JSON.stringify(jobOf(['process.pid']))}).then(({ value }) => console.log(value.lines[0].value))`;
    const parent = spawn(process.execPath, ['-e', code, work.dir]);
    const pid = Number(String((await once(parent.stdout, 'data'))[0]));
    const isAlive = () => {
      try {
        // Where nothing collects an orphan, it stays as a zombie.
        const stat = `/proc/${pid}/stat`;
        return (
          process.kill(pid, 0) &&
          !(fs.existsSync(stat) && /\) Z/.test(fs.readFileSync(stat, 'utf8')))
        );
      } catch {
        return false;
      }
    };
    expect(isAlive()).toBe(true);
    parent.kill('SIGKILL');
    while (isAlive()) await sleep(20);
  });
});

describe('a script', () => {
  it('gives every result that the docs state', async () => {
    let claims = 0;
    const wrong = [];
    const ids = loadKatas().map(({ id }) => id);
    for (const page of pagesIn('docs')) {
      const id = ids.find((each) => page.startsWith(`docs/${each}/`)) ?? ids[0];
      for (const { line, pieces } of examplesOf(read(page))) {
        const stated = pieces.at(-1).match(/\/\/ (=>|throws) /g)?.length ?? 0;
        if (stated === 0) continue;
        claims += stated;
        const { value, trouble } = await stage.run(jobOf(pieces, id));
        const right = value?.lines.filter(({ isAsStated }) => isAsStated).length;
        if (right !== stated || value.brokenPiece) wrong.push([page, line, trouble ?? value.lines]);
      }
    }
    expect(wrong).toEqual([]);
    expect(claims).toBeGreaterThan(200);
  });

  it('notices a result that is not as stated', async () => {
    const code = [
      "1; // => '1'",
      '1; // throws RangeError',
      'null.a; // throws RangeError',
      'null.a; // => 1',
      '1; // => what (',
      '({ b: 1, a: 2 }); // => { a: 2, b: 1 }',
    ];
    const { lines } = await run(code.join('\n'));
    expect(lines.map(({ isAsStated }) => isAsStated)).toEqual([
      false,
      false,
      false,
      false,
      undefined,
      true,
    ]);
  });

  it('takes a subclass for the error that is stated', async () => {
    inIsFull('throw new (class Refusal extends RangeError {})();');
    const { lines } = await run('new C4Col().isFull(); // throws RangeError');
    expect(lines).toMatchObject([{ isAsStated: true, trouble: { name: 'Refusal' } }]);
  });

  it('shows #private fields, before and after, and runs no getter', async () => {
    const box = `class Box {
      static #made = 0;
      #items = []; #size = NaN; #owner = null; #label;
      get #secret() { throw new Error(); }
      add() { this.#size = ++Box.#made; }
    }
    const box = new Box();`;
    await run(box);
    const { before, after } = await run(box, 'box.add();');
    const fieldsIn = ({ objects }) =>
      objects.flatMap(({ fields }) =>
        fields.map(({ name, value }) => `${name} ${value.text ?? value.id}`),
      );
    expect(fieldsIn(before)).toEqual([
      '#items 2',
      '#size NaN',
      '#owner null',
      '#label undefined',
      '#made 0',
    ]);
    expect(fieldsIn(after)).toEqual([
      '#items 2',
      '#size 1',
      '#owner null',
      '#label undefined',
      '#made 1',
    ]);
  });

  it('shares variables between pieces, and goes on after an expression that throws', async () => {
    const first =
      'export let count = 0\nfunction add() { return ++count }\nconst fixed = 1\nnull.a';
    const second = 'count = 5\nadd()\nfixed = 2\nawait (async () => count)()';
    expect(await valuesOf(first, second)).toEqual(['5', '6', 'TypeError', '6']);
    expect((await run(first, second)).brokenPiece).toBeUndefined();
  });

  it('says which earlier piece no longer runs', async () => {
    work.save(COLUMN, readStubs('connect-four')['c4-col.ts']);
    const { brokenPiece, lines } = await run('1;', 'const full = new C4Col().isFull();', 'full;');
    expect(brokenPiece).toMatchObject({ index: 1, trouble: { kind: 'unwritten' } });
    expect(lines).toMatchObject([{ line: 1, trouble: { kind: 'unwritten' } }]);
  });

  it('traces whose code ran', async () => {
    const classes = `
      class Animal {
        constructor(readonly name: string) {}
        speak(times: number) { return this.#sound().repeat(times); }
        #sound() { return 'a'; }
        sleep = (hours: number) => { throw new RangeError(); };
      }
      class Dog extends Animal {
        constructor(private age: number) { super('Rex'); }
        override speak(times: number) { return super.speak(times) + '!'; }
      }
      class Puppy extends Dog {}
      new Dog(0);`;
    const { calls, after } = await run(
      classes,
      'const pup = new Puppy(1); pup.speak(2); pup.sleep(8);',
    );
    expect(
      calls.map(
        (call) =>
          `${call.depth} ${call.owner}.${call.method}(${call.args}) ${call.threw ?? call.result}`,
      ),
    ).toEqual([
      '0 Puppy.constructor(1) undefined',
      '1 Dog.constructor(1) undefined',
      "2 Animal.constructor('Rex') undefined",
      "0 Dog.speak(2) 'aa!'",
      "1 Animal.speak(2) 'aa'",
      "2 Animal.#sound() 'a'",
      '0 Animal.sleep(8) RangeError',
    ]);
    const [{ id, fields }] = after.objects;
    expect(calls.map(({ self }) => self)).toEqual(calls.map(() => ({ id, className: 'Puppy' })));
    expect(fields.map(({ name, value }) => name + value.text)).toEqual(["name'Rex'", 'age1']);
  });

  it('cuts a long trace short, and can import the design track by its path', async () => {
    const { hasMoreCalls, calls, lines } = await run(
      "import { Pile as Heap } from './design/pile';\nfor (let n = 0; n < 999; n++) new C4Board();\nHeap;",
    );
    expect([hasMoreCalls, calls.length, lines[0].value]).toEqual([true, 200, 'class Pile']);
  });
});
