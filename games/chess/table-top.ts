import { squareName } from '@kata/chess/board';
import type { Status, TableTop, WebGame } from '../table-top';
import { kindOf } from './army';
import { Battle, endingOf, rivalsStep, ROUNDS } from './battle';
import { freeBoard } from './free-board';
import { remembering, type RememberingTools } from './remembering';
import { isHunted, kingOf, refusalOf, type Step } from './rival';
import { carryOf, occupants, squareNamed, stepsFrom, survey, textOf } from './survey';
import type { ChessMove, ChessView } from './view';

const CORE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LEGAL_MOVES = 23;
const STATUS = 24;
const VERDICTS = { won: 'You win!', lost: 'The rival wins.', drawn: 'A draw.' };

export const webGame: WebGame<ChessView, ChessMove> = {
  modes: [
    {
      id: 'free',
      title: 'Free board',
      help: 'Choose a piece, then a square. The dots show where your code lets it go, and you may try any other square too.',
      needs: [2],
    },
    {
      id: 'capture',
      title: 'Capture the king',
      help: `You are White. Take the rival's king before it takes yours. After ${ROUNDS} moves, the stronger army wins.`,
      needs: CORE,
    },
    {
      id: 'two',
      title: 'Chess for two',
      help: 'Play both sides, by as many rules as you have written. To castle, move the king.',
      needs: [...CORE, LEGAL_MOVES, STATUS],
    },
    {
      id: 'rival',
      title: 'Chess against the rival',
      help: 'You are White, and play to checkmate. To castle, move the king.',
      needs: [...CORE, LEGAL_MOVES, STATUS],
    },
  ],
  start: (mode, tools) =>
    mode === 'free' ? freeBoard(remembering(tools)) : new GameTable(mode, remembering(tools)),
};

/** The modes that run on a `ChessGame`. */
class GameTable implements TableTop<ChessView, ChessMove> {
  private readonly battle = new Battle();
  readonly objects = { game: this.battle.game };

  constructor(
    private readonly mode: string,
    private readonly tools: RememberingTools,
  ) {}

  view(): ChessView {
    const { board, history } = this.battle;
    const last = history.at(-1);
    const { isOver } = this.status();
    const steps = isOver ? [] : this.offeredSteps();
    return {
      ...survey(board, this.tools),
      offers: steps.map(textOf),
      promotions: this.tools.attempt('Trying a promotion', () =>
        steps.filter((step) => this.promotes(step)).map(textOf),
      ),
      last: last && carryOf(last.step),
      check: this.threatenedKing(),
      isOver,
    };
  }

  status(): Status {
    return this.mode === 'capture' ? this.captureStatus() : this.chessStatus();
  }

  play(move: ChessMove): void {
    if ('put' in move) throw new Error('Only the free board has a tray.');
    this.tools.forget();
    this.battle.play([squareNamed(move.from), squareNamed(move.to)], move.promotion);
  }

  reply(): ChessMove | undefined {
    if (!this.isRivalsTurn || this.status().isOver) return undefined;
    const step = rivalsStep(this.tools, this.battle);
    return step && carryOf(step);
  }

  private get isRivalsTurn(): boolean {
    return this.mode !== 'two' && this.battle.side === 'black';
  }

  /** Until `legalMoves` is written, the pieces are asked, and know nothing of the game's rules. */
  private offeredSteps(): Step[] {
    const { board, game } = this.battle;
    if (this.isRivalsTurn) return [];
    if (!this.tools.isWritten(LEGAL_MOVES)) {
      const onTurn = occupants(board).filter(({ piece }) => piece.color === game.turn);
      return stepsFrom(board, onTurn, this.tools);
    }
    const listed = this.tools.attempt('Listing the legal moves', () =>
      game.legalMoves().map((move): Step => [move, { row: move.newRow, column: move.newColumn }]),
    );
    return [...new Map(listed?.map((step) => [textOf(step), step])).values()];
  }

  /** Whether a rehearsal of this step leaves another kind of piece where a pawn should be. */
  private promotes([from, to]: Step): boolean {
    const isPawn = ({ board }: Battle, { row, column }: Step[0]): boolean => {
      const piece = board[row]?.[column];
      return !!piece && kindOf(piece).name === 'pawn';
    };
    if (to.row % 7 !== 0 || !isPawn(this.battle, from)) return false;
    const rehearsal = this.battle.replay();
    return refusalOf(() => rehearsal.play([from, to], 'queen')) === null && !isPawn(rehearsal, to);
  }

  private threatenedKing(): string | undefined {
    const { board, game } = this.battle;
    const king = kingOf(board, game.turn);
    if (!king) return undefined;
    const isThreatened = this.tools.isWritten(STATUS)
      ? this.standing()?.startsWith('check')
      : this.tools.attempt('Seeing whether the king is attacked', () =>
          isHunted(board, king, game.turn === 'white' ? 'black' : 'white'),
        );
    return isThreatened ? squareName(king) : undefined;
  }

  private standing(): string | undefined {
    return this.tools.attempt('Finding check and mate', () => String(this.battle.game.status()));
  }

  private captureStatus(): Status {
    const ending = this.tools.attempt('Seeing whether the game is over', () =>
      endingOf(this.battle),
    );
    if (ending) {
      const { reason, outcome } = ending;
      return { text: `${reason} ${VERDICTS[outcome]}`, isOver: true, isWon: outcome === 'won' };
    }
    if (this.isRivalsTurn) return { text: 'The rival is thinking.' };
    const alarm = this.threatenedKing() ? ' Your king is under attack!' : '';
    return { text: `Your move: ${this.battle.round} of ${ROUNDS}.${alarm}` };
  }

  private chessStatus(): Status {
    const [side, other] =
      this.battle.game.turn === 'white' ? ['White', 'Black'] : ['Black', 'White'];
    const standing = this.standing();
    if (standing === 'checkmate') {
      const isWon = this.mode === 'two' || other === 'White';
      return { text: `Checkmate. ${other} wins!`, isOver: true, isWon };
    }
    if (standing === 'stalemate') return { text: 'Stalemate. A draw.', isOver: true };
    return { text: `${side} ${standing === 'check' ? 'is in check' : 'to move'}.` };
  }
}
