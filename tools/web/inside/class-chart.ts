// The student's classes as a chart.
import type { Box, Chart, Line } from '../diagrams/chart';
import { figureOf } from '../diagrams/chart-figure';
import type { ClassDiagram, DiagramWish, Relation, SourceClass } from './protocol';

/** Beyond these, members and lesser lines are left out until a class is chosen. */
const FEW = { classes: 6, members: 40, joined: 12 };

export function classDiagram(classes: readonly SourceClass[], wish: DiagramWish): ClassDiagram {
  const members = classes.flatMap((each) => each.members);
  const showsAll =
    wish.showsAll ?? (classes.length <= FEW.classes && members.length <= FEW.members);
  const sections = [false, true].flatMap((isDesign) => {
    const own = classes.filter((each) => each.isDesign === isDesign);
    if (own.length === 0) return [];
    return { isDesign, html: figureOf(chartOf(own, classes, { ...wish, showsAll })) };
  });
  return { sections, showsAll };
}

function chartOf(
  own: readonly SourceClass[],
  all: readonly SourceClass[],
  wish: DiagramWish,
): Chart {
  // A family of errors is often the largest, and seldom what the reader came for.
  const rankOf = ({ name }: SourceClass): number => Number(name.endsWith('Error'));
  const boxes = own.toSorted((a, b) => rankOf(a) - rankOf(b)).map((each) => boxOf(each, wish));
  // Among many classes, the lines of plain records would tie every family into one knot.
  const isRecord = (id: string): boolean =>
    all.some(
      (each) =>
        each.id === id &&
        each.kind === 'interface' &&
        !each.members.some(({ isMethod }) => isMethod),
    );
  const isShown = (id: string, { kind, to }: Relation): boolean =>
    kind !== 'has' ||
    own.length <= FEW.joined ||
    [id, to].includes(wish.chosen ?? '') ||
    ![id, to].some(isRecord);
  const lines = own.flatMap(({ id, relations }) =>
    relations.filter((each) => isShown(id, each)).map((each) => lineOf(id, each)),
  );
  for (const id of new Set(lines.flatMap(({ from, to }) => [from.id, to.id]))) {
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
  if (kind === 'has')
    return { from: { id }, to: { id: to, tip: 'arrow', count: isMany ? 'many' : undefined } };
  return { from: { id: to, tip: 'triangle' }, to: { id }, isDashed: kind === 'implements' };
}
