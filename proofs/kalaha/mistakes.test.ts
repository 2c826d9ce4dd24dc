// Each classic mistake must fail the spec whose title names the rule that it breaks.
import { lossesOf } from './losses';

const PASS_OVER = 'if (pit === forbidden) pit = pit.next();';
const CAPTURE_IF = 'endPit.belongsTo(player) && endPit.getSeeds() === 1';
const SWEEP = 'if (this.hasEmptySide()) this.sweep();';

const MISTAKES = {
  "sowing into the opponent's store": {
    edit: ['board.ts', PASS_OVER, ''],
    loses: "7 rule: passes over the opponent's store, without using up a seed",
  },
  "sowing into the opponent's store on the second lap": {
    edit: [
      'board.ts',
      'for (let inHand = pit.grab(); inHand > 0; inHand--) {\n      pit = pit.next();\n      ' +
        PASS_OVER,
      `for (let inHand = pit.grab(), passed = false; inHand > 0; inHand--) {
         pit = pit.next();
         if (pit === forbidden && !passed) [pit, passed] = [pit.next(), true];`,
    ],
    loses: "7 rule: passes over the opponent's store on the second lap too",
  },
  "losing a seed at the opponent's store": {
    edit: ['board.ts', PASS_OVER, 'if (pit === forbidden) continue;'],
    loses: "7 rule: passes over the opponent's store, without using up a seed",
  },
  "passing over North's store, whoever sows": {
    edit: ['board.ts', 'this.myStore(opponent(player))', "this.myStore('north')"],
    loses: '7 rule: works the same way for North',
  },
  'passing over the starting house': {
    edit: [
      'board.ts',
      PASS_OVER,
      'while (pit === forbidden || pit === this.getPit(player, startPit)) pit = pit.next();',
    ],
    loses: '7 rule: does not pass over the starting house when it comes round again',
  },
  'emptying a store before refusing to sow it': {
    edit: ['board.ts', 'if (pit.isStore()) throw', 'if (pit.isStore() && pit.grab() >= 0) throw'],
    loses: '7 rule: when it is asked to sow a store',
  },
  "capturing on the opponent's side": {
    edit: ['board.ts', CAPTURE_IF, 'endPit.getSeeds() === 1'],
    loses: "8 rule: on the opponent's side",
  },
  'capturing from a house that was not empty': {
    edit: ['board.ts', CAPTURE_IF, 'endPit.belongsTo(player) && !endPit.isEmpty()'],
    loses: '8 rule: unless the house holds exactly one seed',
  },
  'capturing when the opposite house is empty': {
    edit: ['board.ts', ' || opposite.isEmpty()', ''],
    loses: '8 rule: when the opposite house is empty',
  },
  'leaving the capturing seed behind': {
    edit: ['board.ts', 'endPit.grab() + opposite.grab()', 'opposite.grab()'],
    loses: "8 rule: moves the lone seed, and all the seeds opposite, to the player's store",
  },
  'facing the house with the same number': {
    edit: ['board-frame.ts', 'other[houses + 1 - number]', 'other[number]'],
    loses: '3 rule: makes each house face the one across the board',
  },
  'giving no extra turn': {
    edit: ['game.ts', 'if (!last.isStore()) ', ''],
    loses: "10 rule: gives another turn when the last seed falls in the player's store",
  },
  'ending only when the player on turn has no seeds': {
    edit: ['game.ts', 'PLAYERS.some(', '[this.mover].some('],
    loses:
      "11 rule: comes when a move empties the mover's side, and the other side is swept to its owner",
  },
  'missing the end after an extra turn': {
    edit: ['game.ts', SWEEP, `if (!last.isStore()) ${SWEEP}`],
    loses: '11 rule: comes even when the last move earned another turn',
  },
  'naming the winner before the sweep': {
    edit: ['game.ts', SWEEP, ''],
    loses: '11 rule: is decided only after the sweep',
  },
};

it.each(Object.entries(MISTAKES))('%s loses a point', async (_, { edit, loses }) => {
  const [file, before, after] = edit;

  expect(await lossesOf({ [file]: [[before, after]] }, [parseInt(loses)])).toContain(loses);
});
