// The main page of the tests track: the step in hand, the tests that earn nothing, and the other steps.
import { bugLines, testProblemLines } from '../bugs';
import { paragraphs } from '../failure';
import { flow } from '../wrap';
import type { Page } from './frame';
import { newsLines } from './news-lines';
import type { Session } from './session';
import { keysOf } from './verdict-page';

export function testsPage(session: Session, width: number): Page {
  const { place, run, dir } = session;
  const keys = keysOf(session, width);
  if (!run.result) return { lines: ['Trying your tests on each hidden bug…'], keys };

  const { specs, testProblems = [] } = run.result;
  const linesOf = (isInHand: boolean): string[] =>
    place.kata.steps
      .filter(({ number }) => (number === place.step) === isInHand)
      .flatMap((step) => bugLines(step, specs, width));
  return {
    lead: paragraphs([
      newsLines(session),
      testProblems.length > 0 ? summaryLines(session, width) : [],
      linesOf(true),
    ]),
    lines: paragraphs([testProblemLines(testProblems, dir), linesOf(false)]),
    keys,
  };
}

/** Every step's count in a line or two, for when the list of steps is pushed out of sight. */
function summaryLines({ place, run }: Session, width: number): string[] {
  const counts = place.kata.steps.flatMap(({ number }) => {
    const atLarge = run.failuresOf(number).length;
    return atLarge > 0 ? [`${atLarge} in step ${number}`] : [];
  });
  return flow(
    counts.map((count, at) => (at === 0 ? `At large: ${count}` : count)),
    width,
    ', ',
  );
}
