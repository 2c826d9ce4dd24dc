// What is shown of the tests track. Nothing here names a bug that is still at large.
import { type Bug, bugsOf, type Kata, type Step } from '../course';
import type { KataResult, SpecResult, TestProblem } from '../runner';
import { plainText, plural, truncate } from '../shared/text';
import { colours } from './colours';
import { indent, linesOf, paragraphs, placeOf } from './failure';
import { hintCommand, stepTitle } from './progress';
import { spread } from './wrap';

const MAX_PROBLEMS = 10;
export const ALL_CAUGHT = 'Your tests catch every bug. Well done!';

export interface Hunt {
  /** The names of the bugs that are caught. */
  readonly caught: readonly string[];
  readonly atLarge: number;
  /** Why some of those could not be planted. */
  readonly obstacles: readonly string[];
}

/** The bugs of a step that have been tried and not caught. */
export function bugsAtLarge(kataId: string, step: number, specs: readonly SpecResult[]): Bug[] {
  const verdicts = specs.filter((spec) => spec.step === step);
  return bugsOf(kataId)
    .filter((bug) => bug.step === step)
    .filter((_, index) => index < verdicts.length && verdicts[index].status !== 'passed');
}

export function huntIn(step: number, specs: readonly SpecResult[]): Hunt {
  const own = specs.filter((spec) => spec.step === step);
  const caught = own.filter(({ status }) => status === 'passed').map(({ title }) => title);
  const obstacles = own
    .filter(({ status, message }) => status === 'todo' && message !== commonObstacle(specs).at(0))
    .map(({ message }) => message);
  return { caught, atLarge: own.length - caught.length, obstacles: [...new Set(obstacles)] };
}

/** How many bugs of a step are at large, and the names of those that are caught. */
export function bugLines(step: Step, specs: readonly SpecResult[], width: number): string[] {
  const { caught, atLarge, obstacles } = huntIn(step.number, specs);
  if (caught.length + atLarge === 0) return [];
  const count =
    atLarge > 0
      ? colours.yellow(`${plural(atLarge, 'bug')} at large`)
      : colours.green('all caught');
  return [
    ...spread(colours.bold(stepTitle(step)), count, width),
    ...indent(caught.map((title) => `${colours.green('✓')} ${title}`)),
    ...indent(obstacles.map((message) => `${colours.yellow('○')} ${message}`)),
  ];
}

export function testProblemLines(problems: readonly TestProblem[] = [], dir: string): string[] {
  if (problems.length === 0) return [];
  const shown = problems
    .slice(0, MAX_PROBLEMS)
    .flatMap((problem) => [
      `${colours.red('✗')} ${colours.bold(truncate(plainText(problem.title), 200))}`,
      ...indent([colours.cyan(placeOf(problem, dir)), ...linesOf(problem.message)]),
    ]);
  const rest = problems.length > MAX_PROBLEMS ? [`and ${problems.length - MAX_PROBLEMS} more`] : [];
  const verb = problems.length === 1 ? 'earns' : 'earn';
  return [colours.yellow(`${plural(problems.length, 'test')} ${verb} nothing:`), ...shown, ...rest];
}

/** What stands in the way of every bug alike, such as having no test yet. It is said once. */
export function commonObstacle(specs: readonly SpecResult[]): string[] {
  const isCommon = specs.every(
    (spec) => spec.status === 'todo' && spec.message === specs[0].message,
  );
  return isCommon ? specs.slice(0, 1).map(({ message }) => message) : [];
}

/** The end of `check`, for one kata's tests track. */
export function bugReport(kata: Kata, result: KataResult, dir: string, width: number): string[] {
  const next = result.specs.find(({ status }) => status !== 'passed');
  return paragraphs([
    [colours.bold(`The hidden bugs of ${kata.id}`)],
    kata.steps.flatMap((step) => bugLines(step, result.specs, Math.min(width, 80))),
    testProblemLines(result.testProblems, dir),
    commonObstacle(result.specs),
    next
      ? [`Brief: ${kata.steps[0].briefLink}`, `Hint:  ${hintCommand(kata, next.step)}`]
      : [colours.green(ALL_CAUGHT)],
  ]);
}
