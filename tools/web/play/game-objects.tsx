// The objects of the game that is being played, with what the last move changed.
import type { JSX } from 'preact';
import type { Kata } from '../../course';
import { ObjectDiagram } from '../diagrams/object-diagram';
import { useAnswer } from '../shell/server';
import { TroubleView } from '../stage/trouble';
import { useGame } from './game';
import type { GameRecord } from './protocol';

export function GameObjects({ kata, version }: { kata: Kata; version: string }): JSX.Element {
  const { report, setback, error, reportedVersion } = useGame(kata.id, version);
  if (!report?.sight) {
    if (setback) return <TroubleView kata={kata} trouble={setback.trouble} />;
    return <p class="quiet">{error ?? 'Starting the game…'}</p>;
  }
  if (report.offers.find(({ id }) => id === report.mode)?.isTerminal) {
    return <p class="quiet">A terminal game keeps its objects to itself.</p>;
  }
  const standing = { seed: report.seed, mode: report.mode, moves: report.moves };
  return <Diagram kata={kata} record={standing} version={reportedVersion} />;
}

function Diagram(props: { kata: Kata; record: GameRecord; version?: string }): JSX.Element {
  const { kata, record, version } = props;
  const { value: reply, error } = useAnswer(
    'play/objects',
    { kataId: kata.id, ...record },
    version,
  );
  if (!reply) return <p class="quiet">{error ?? 'Finding the objects…'}</p>;
  if ('trouble' in reply) return <TroubleView kata={kata} trouble={reply.trouble} />;
  return <ObjectDiagram graph={reply.value.graph} before={reply.value.before} />;
}
