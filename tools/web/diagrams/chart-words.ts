// A chart in sentences, for those who cannot see it or do not yet know its arrows.
import type { Box, Chart, Line, Member } from './chart';

const VISIBILITY: Record<string, string> = { '+': 'public', '#': 'protected', '-': 'private' };

export function sentencesOf(chart: Chart): string[] {
  const isJoined = ({ id }: Box): boolean =>
    chart.lines.some(({ from, to }) => from.id === id || to.id === id);
  return [
    ...chart.lines.map((line) => lineSentence(line, chart)),
    ...chart.boxes
      .filter((box) => box.members.length > 0 || box.stereotype || !isJoined(box))
      .map(boxSentence),
  ];
}

function lineSentence({ from, to, isDashed, label }: Line, { kind, boxes }: Chart): string {
  const pointsBack = from.tip === 'triangle' || from.tip === 'arrow';
  const isBackwards = to.tip?.endsWith('diamond') || (pointsBack && !to.tip);
  const [subject, object] = isBackwards ? [to, from] : [from, to];
  const [one, other] = [subject, object].map(({ id }) => boxes.find((box) => box.id === id)?.title);
  let verb = isDashed ? 'uses' : 'has';
  if (!from.tip && !to.tip) verb = 'is linked to';
  else if (kind === 'Flowchart') verb = 'leads to';
  else if (object.tip === 'triangle') verb = isDashed ? 'implements' : 'extends';
  return `${[one, verb, object.count, other, label && `(${label})`].filter(Boolean).join(' ')}.`;
}

function boxSentence({ title, stereotype, members }: Box): string {
  const name = stereotype ? `${title} (${stereotype})` : title;
  return members.length > 0 ? `${name}: ${members.map(memberWords).join('; ')}.` : `${name}.`;
}

function memberWords(member: Member): string {
  const words = [
    VISIBILITY[member.visibility ?? ''],
    member.isStatic && 'static',
    member.isAbstract && 'abstract',
    member.isOverride && 'override',
    member.text,
    member.step !== undefined && `(to be written in step ${member.step})`,
  ];
  return words.filter(Boolean).join(' ');
}
