// What the bench takes from a kata's brief: lines to start with, and arguments for its forms.
import ts from 'typescript';
import { stepSections } from '../../course';
import { codeBlocksOf } from '../../shared/markdown-parts';
import type { Starter } from './protocol';

const MOST_STARTERS = 4;

export interface SampleCall {
  /** The method, or the class after `new`. */
  readonly name: string;
  readonly className?: string;
  /** Set for `new` too. */
  readonly isStatic: boolean;
  /** One that needs an object of the example's is `undefined`. */
  readonly args: readonly (string | undefined)[];
}

export function examplesIn(kataId: string): { starters: Starter[]; samples: SampleCall[] } {
  // Of the examples that make the same classes, the first that does more than make them is enough.
  const starters = new Map<string, Starter>();
  const samples: SampleCall[] = [];
  for (const [step, { title, body }] of stepSections(kataId, 'brief.md')) {
    const blocks = codeBlocksOf(body).filter(({ language }) => language === 'ts');
    for (const [index, { code, isContinued }] of blocks.entries()) {
      const tree = ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true);
      const statements = tree.statements.filter(
        (each) => !ts.isImportDeclaration(each) && !/^ *\/\/ throws/.test(code.slice(each.end)),
      );
      samples.push(...samplesIn(statements));
      // What only asks a question adds nothing to the picture.
      const lines = statements
        .filter((each) => !/^ *\/\/ =>/.test(code.slice(each.end)))
        .map((each) => each.getText());
      const made = lines.flatMap((line) => /^const \w+ = new (\w+)/.exec(line)?.[1] ?? []);
      const isWanted =
        made.length > 0 &&
        (starters.get(made.join())?.lines.length ?? 0) < Math.min(2, lines.length);
      const isPlain = !statements.some((each) => ts.isClassDeclaration(each));
      if (index === 0 && !isContinued && code.includes('@kata/') && isWanted && isPlain) {
        starters.set(made.join(), { title: `Step ${step}: ${title}`, lines });
      }
    }
  }
  return { starters: [...starters.values()].slice(0, MOST_STARTERS), samples };
}

function samplesIn(statements: readonly ts.Statement[]): SampleCall[] {
  const variables = new Map<string, ts.Expression | undefined>();
  const samples: SampleCall[] = [];
  const needsVariable = (node: ts.Node): boolean =>
    ts.isIdentifier(node) ? variables.has(node.text) : node.forEachChild(needsVariable) === true;
  const madeBy = (node: ts.Node): string | undefined => {
    const value = ts.isIdentifier(node) ? variables.get(node.text) : node;
    return value && ts.isNewExpression(value) ? value.expression.getText() : undefined;
  };
  const argument = (node: ts.Expression): string | undefined => {
    const value =
      ts.isIdentifier(node) && variables.has(node.text) ? variables.get(node.text) : node;
    if (!value || needsVariable(value) || madeBy(node)) return undefined;
    return value.getText().replace(/\s*\n\s*/g, ' ');
  };
  const visit = (node: ts.Node): void => {
    if (ts.isVariableDeclaration(node)) variables.set(node.name.getText(), node.initializer);
    if (ts.isNewExpression(node)) {
      const name = node.expression.getText();
      samples.push({
        name,
        className: name,
        isStatic: true,
        args: node.arguments?.map(argument) ?? [],
      });
    } else if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
      const { expression, name } = node.expression;
      const isStatic = ts.isIdentifier(expression) && !variables.has(expression.text);
      const className = isStatic ? expression.text : madeBy(expression);
      samples.push({ name: name.text, className, isStatic, args: node.arguments.map(argument) });
    }
    if (!ts.isFunctionLike(node)) node.forEachChild(visit);
  };
  statements.forEach(visit);
  return samples;
}
