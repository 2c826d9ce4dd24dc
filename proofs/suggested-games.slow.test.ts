// Every `boardwork play` command in a brief or a hint must work at the step where it stands.
import fs from 'node:fs';
import path from 'node:path';
import { ChessGame } from '../solutions/chess';
import { boardwork } from '../tools/cli/testing/boardwork';
import { DOCS, loadKatas } from '../tools/course';
import { inScratchFolder } from '../tools/runner/testing/variant';
import { writeUpToStep } from '../tools/authoring/course/up-to-step';

/** A move or two for each game. To the other games they are bad input. */
const INPUT = ['new', 'e7e6', 'g1f3', '3', '2', 'ul', '21-30', 'cat', '-', ''].join('\n');

/** A command stands at its section's step, or the last column of its row, or else the core's end. */
function suggestions(kata) {
  const coreEnd = kata.steps.findLast(({ tier }) => tier === 'core').number;
  const found = ['brief.md', 'hints.md', 'lesson.md']
    .flatMap((page) => fs.readFileSync(path.join(DOCS, kata.id, page), 'utf8').split(/^(?=## )/m))
    .flatMap((section) =>
      [...section.matchAll(/npx boardwork (play [^`\n]+)(.*)/g)].map(([, command, rest]) => {
        const stated = /^## Step (\d+)/.exec(section) ?? /\| (\d+) +\|$/.exec(rest);
        return { id: kata.id, command, step: Number(stated?.[1] ?? coreEnd) };
      }),
    );
  return [...new Map(found.map((each) => [`${each.command} ${each.step}`, each])).values()];
}

it.each(loadKatas().flatMap(suggestions))('$command works at step $step', ({ id, command, step }) =>
  inScratchFolder((cwd) => {
    writeUpToStep(cwd, id, step);
    new ChessGame().save(path.join(cwd, 'monday.txt'));
    fs.writeFileSync(path.join(cwd, 'opening.txt'), 'e2e4\n');
    const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));

    const { status, stderr } = boardwork([...args, '--dir', cwd], { cwd, input: INPUT });

    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  }),
);
