// One box of a chart.
import { truncate } from '../../shared/text';
import type { Box, Member } from './chart';
import type { Point, Size } from './layout';
import { escaped, tag, widthOf } from './markup';

const PAD = 10;
const ROW = 18;
const SMALL = 11;
const LONGEST_MEMBER = 58;

export function sizeOf(box: Box): Size {
  const widths = [
    widthOf(box.title, 13),
    widthOf(`«${box.stereotype ?? ''}»`, SMALL),
    widthOf(box.summary ?? '', SMALL),
    ...box.members.map((member) => {
      const note = noteOf(member);
      return widthOf(`+ ${textOf(member)}`) + (note ? widthOf(note, SMALL) + PAD : 0);
    }),
  ];
  const body = compartmentsOf(box).reduce((sum, members) => sum + heightOf(members), 0);
  return { width: Math.max(...widths) + 2 * PAD, height: headHeight(box) + body };
}

export function boxSvg(box: Box, { x, y }: Point): string {
  const { width, height } = sizeOf(box);
  const head = headHeight(box);
  const centred = (text: string, baseline: number, name: string): string =>
    tag('text', { class: `dg-centred ${name}`, x: width / 2, y: baseline }, escaped(text));
  const titleLine = box.stereotype ? 33 : 20;
  const parts = [
    tag('rect', { class: 'dg-head', width, height, rx: 6 }),
    box.stereotype ? centred(`«${box.stereotype}»`, 17, 'dg-small') : '',
    centred(box.title, titleLine, 'dg-title'),
  ];
  if (box.summary) parts.push(centred(box.summary, titleLine + 15, 'dg-small dg-unwritten'));
  if (height > head) {
    const d = `M0 ${head}H${width}V${height - 6}q0 6 -6 6H6q-6 0 -6 -6z`;
    parts.push(tag('path', { class: 'dg-body', d }));
  }
  let top = head;
  for (const members of compartmentsOf(box)) {
    parts.push(
      tag('path', { class: 'dg-rule', d: `M0 ${top}H${width}` }),
      ...members.map((member, index) => memberSvg(member, top + 17 + index * ROW, width)),
    );
    top += heightOf(members);
  }

  const look = box.look ?? (box.stereotype === 'interface' ? 'interface' : 'class');
  const button = box.isChosen !== undefined && {
    role: 'button',
    tabindex: 0,
    'aria-label': [box.title, box.stereotype, box.summary].filter(Boolean).join(', '),
    'aria-pressed': box.isChosen,
    'data-box': box.id,
  };
  return tag(
    'g',
    { transform: `translate(${x} ${y})`, class: `dg-${look}` },
    tag('g', { 'aria-hidden': true }, ...parts),
    tag('rect', { class: 'dg-frame', width, height, rx: 6, ...button }),
  );
}

function memberSvg(member: Member, y: number, width: number): string {
  const looks = [member.isStatic && 'dg-static', member.isAbstract && 'dg-abstract'];
  const note = noteOf(member);
  const noteLook = `dg-small dg-right${member.step === undefined ? '' : ' dg-unwritten'}`;
  return [
    tag('text', { class: 'dg-quiet', x: PAD, y }, escaped(member.visibility ?? '')),
    tag(
      'text',
      { class: looks.filter(Boolean).join(' ') || undefined, x: PAD + widthOf('+ '), y },
      escaped(textOf(member)),
    ),
    note && tag('text', { class: noteLook, x: width - PAD, y }, note),
  ].join('');
}

function textOf({ text }: Member): string {
  return truncate(text, LONGEST_MEMBER);
}

function noteOf({ isStatic, isAbstract, isOverride, step }: Member): string {
  const notes = [isStatic && 'static', isAbstract && 'abstract', isOverride && 'override'];
  return [...notes, step !== undefined && `step ${step}`].filter(Boolean).join(', ');
}

function compartmentsOf({ members }: Box): Member[][] {
  return [false, true]
    .map((isMethod) => members.filter((member) => member.isMethod === isMethod))
    .filter((compartment) => compartment.length > 0);
}

function heightOf(compartment: readonly Member[]): number {
  return compartment.length * ROW + 8;
}

function headHeight({ stereotype, summary }: Box): number {
  return 31 + (stereotype ? 13 : 0) + (summary ? 14 : 0);
}
