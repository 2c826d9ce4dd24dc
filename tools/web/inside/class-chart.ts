// The student's classes as a chart.
import type { Box, Chart, Line } from '../diagrams/chart';
import { figureOf } from '../diagrams/chart-figure';
import type { ClassDiagram, DiagramWish, Relation, SourceClass } from './protocol';

/** Beyond these, members are folded until a class is chosen. */
const FEW = { classes: 6, members: 40 };

export function classDiagram(classes: readonly SourceClass[], wish: DiagramWish): ClassDiagram {
  const members = classes.flatMap((each) => each.members);
  const showsAll = wish.showsAll ?? (classes.length <= FEW.classes && members.length <= FEW.members);
  const sections = [false, true].flatMap((isDesign) => {
    const own = classes.filter((each) => each.isDesign === isDesign);
    if (own.length === 0) return [];
    return { isDesign, html: figureOf(chartOf(own, classes, { ...wish, showsAll })) };
  });
  return { sections, showsAll };
}

function chartOf(own: readonly SourceClass[], all: readonly SourceClass[], wish: DiagramWish): Chart {
  const boxes = own.map((each) => boxOf(each, wish));
  const lines = own.flatMap(({ id, relations }) => relations.map((each) => lineOf(id, each)));
  for (const id of new Set(own.flatMap(({ relations }) => relations.map(({ to }) => to)))) {
    if (boxes.some((box) => box.id === id)) continue;
    const title = all.find((each) => each.id === id)?.name ?? id;
    boxes.push({ id, title, members: [], look: 'outside' });
  }
  return { kind: 'Class diagram', boxes, lines };
}

function boxOf({ id, name, kind, members }: SourceClass, { chosen, showsAll }: DiagramWish): Box {
  const isOpen = showsAll || id === chosen;
  const unwritten = members.filter(({ step }) => step !== undefined).length;
  const summary = `${unwritten} to write`;
  return {
    id,
    title: name,
    stereotype: kind === 'class' ? undefined : kind,
    members: isOpen ? members : [],
    summary: !isOpen && unwritten > 0 ? summary : undefined,
    isChosen: id === chosen,
  };
}

function lineOf(id: string, { kind, to, isMany }: Relation): Line {
  if (kind === 'has') return { from: { id }, to: { id: to, tip: 'arrow', count: isMany ? 'many' : undefined } };
  return { from: { id: to, tip: 'triangle' }, to: { id }, isDashed: kind === 'implements' };
}
