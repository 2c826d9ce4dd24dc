import { createHash, randomInt } from 'node:crypto';
import type { Outcome, SoloGame, Table } from '../../../games/game';
import type { Terminal } from '../../../given';

export const MAX_SEED = 999_999;

const LAST_WORDS: Record<Outcome, string> = {
  won: '*** You win, on classes that you wrote! ***',
  lost: 'You lose this time.',
  drawn: 'A draw.',
  stopped: 'Game stopped.',
};

/** Plays a solo game from its title to its result. */
export async function playSolo(
  game: SoloGame,
  terminal: Terminal,
  seed = randomInt(MAX_SEED + 1),
): Promise<void> {
  terminal.write(`\n${game.title.toUpperCase()}    (type quit to stop)`);
  const outcome = await game.play(tableFor(terminal, seed));
  terminal.write(`\n${LAST_WORDS[outcome]}`);
  if (game.hasChance) terminal.write(`To play this same game again, add --seed ${seed}.`);
}

export function tableFor(terminal: Terminal, seed: number): Table {
  return {
    terminal,
    async ask(prompt) {
      const answer = (await terminal.read(prompt))?.trim().toLowerCase() ?? 'quit';
      return answer === 'quit' || answer === 'q' ? null : answer;
    },
    shuffle: shuffler(String(seed)),
  };
}

/** The same seed gives the same orders. */
export function shuffler(seed: string): Table['shuffle'] {
  let draws = 0;
  const draw = (): number =>
    createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE();
  return (items) =>
    items
      .map((item) => ({ item, place: draw() }))
      .sort((one, other) => one.place - other.place)
      .map(({ item }) => item);
}
