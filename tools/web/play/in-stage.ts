// The Play screen's actions, in the child that runs the student's code.
import type { Action, Scene } from '../stage/scene';
import { Match, type Plan } from './match';
import { menuOf } from './offers';
import type { GameRecord, Objects, Played, Report, Request, Setback } from './protocol';

const MATCH = 'match';

/** Brings the game to where the page has it, and then makes the next move. */
export const table: Action<Request, Report> = async ({ next, ...record }, scene) => {
  const plan = planOf(record, scene);
  const { offers, best } = menuOf(scene);
  const menu = { offers, mode: plan.offer.id, seed: plan.seed, bestMode: best.id };
  const report = (match: Match, setback?: Setback): Report => {
    return { ...menu, moves: match.moves, sight: match.look(), setback };
  };

  let match: Match;
  try {
    const replayed = await replay(plan, scene);
    match = replayed.match;
    if (!next || replayed.setback) return report(match, replayed.setback);
    // What earlier moves printed has been seen.
    scene.takeLogs();
  } catch (error) {
    scene.state.set(MATCH, undefined);
    const setback: Setback = { during: 'start', trouble: scene.troubleOf(error) };
    return { ...menu, moves: plan.moves, setback };
  }

  const during = next === 'rival' ? next : 'move';
  let setback: Setback | undefined;
  try {
    const played = next === 'rival' ? { move: match.rivalsMove(), isRivals: true } : next;
    const refusal = played.move === undefined ? undefined : await make(played, match);
    setback = refusal && { during, ...refusal };
    if (!match.isSpoilt) return report(match, setback);
  } catch (error) {
    match.isSpoilt = true;
    setback = { during, trouble: scene.troubleOf(error) };
  }
  return report((await replay(plan, scene)).match, setback);
};

export const objects: Action<GameRecord, Objects> = async (record, scene) => {
  const plan = planOf(record, scene);
  const graphAfter = async (moves: readonly Played[]): Promise<Objects['graph']> =>
    scene.graphOf((await replay({ ...plan, moves }, scene)).match.objects);
  const before = plan.moves.length > 0 ? await graphAfter(plan.moves.slice(0, -1)) : undefined;
  return { before, graph: await graphAfter(plan.moves) };
};

function planOf({ mode, seed, moves }: GameRecord, scene: Scene): Plan {
  const { offers, best } = menuOf(scene);
  const offer = offers.find(({ id }) => id === mode);
  // Moves mean nothing in another mode.
  return offer ? { offer, seed, moves } : { offer: best, seed, moves: [] };
}

/** Plays the moves that the scene lacks, up to the first that no longer works. */
async function replay(plan: Plan, scene: Scene): Promise<{ match: Match; setback?: Setback }> {
  let match = scene.state.get(MATCH) as Match | undefined;
  if (!match?.leadsTo(plan)) {
    if (scene.state.has(MATCH)) scene.restart();
    scene.state.set(MATCH, undefined);
    match = await Match.start(scene, plan);
    scene.state.set(MATCH, match);
  }
  for (const played of plan.moves.slice(match.moves.length)) {
    const trouble = await match.hand(played.move);
    if (trouble && (match.isSpoilt || !played.isRefused)) {
      match.isSpoilt = true;
      const shorter = await replay({ ...plan, moves: match.moves }, scene);
      return { setback: { during: 'replay', trouble }, ...shorter };
    }
    match.moves.push(played);
  }
  return { match };
}

/** Gives the refusal, if there is one. */
async function make(played: Played, match: Match): Promise<Omit<Setback, 'during'> | undefined> {
  const position = (): string => {
    const { view, status } = match.look();
    return JSON.stringify([view, status]);
  };
  const before = position();
  const trouble = await match.hand(played.move);
  if (!trouble) return void match.moves.push(played);
  const hasChangedBoard = !match.isSpoilt && position() !== before;
  if (hasChangedBoard) match.moves.push({ ...played, isRefused: true });
  return { trouble, hasChangedBoard };
}
