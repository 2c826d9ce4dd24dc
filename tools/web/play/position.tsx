// A failure's board, under its title.
import type { JSX } from 'preact';
import { Guard, useDrawings } from './boards';

interface Props {
  readonly kataId: string;
  readonly board: DrawnBoard;
}

export function PositionView({ kataId, board }: Props): JSX.Element {
  const drawings = useDrawings(kataId);
  const Position = drawings?.Position;
  const hasSquares = board.cells.some((row) => row.length > 0);
  const plain = hasSquares ? <PlainGrid board={board} /> : <pre>{board.lines.join('\n')}</pre>;
  return (
    <figure class="position" aria-busy={!drawings}>
      {board.title && <figcaption>{board.title}</figcaption>}
      {Position && hasSquares ? (
        <Guard subject={board} instead={() => plain}>
          <Position board={board} />
        </Guard>
      ) : (
        plain
      )}
    </figure>
  );
}

function PlainGrid({ board }: { board: DrawnBoard }): JSX.Element {
  const { cells, rowLabels, columnLabels, marks = [] } = board;
  const isMarked = (row: number, column: number): boolean =>
    marks.some((mark) => mark.row === row && mark.column === column);
  return (
    <table class="position-grid">
      {columnLabels && (
        <thead>
          <tr>
            {rowLabels && <td />}
            {columnLabels.map((label) => (label ? <th scope="col">{label}</th> : <td />))}
          </tr>
        </thead>
      )}
      <tbody>
        {cells.map((line, row) => (
          <tr>
            {rowLabels && (rowLabels[row] ? <th scope="row">{rowLabels[row]}</th> : <td />)}
            {line.map((cell, column) => (
              <td class={cell === '' ? undefined : 'position-cell'}>
                {isMarked(row, column) ? <mark>{cell}</mark> : cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
