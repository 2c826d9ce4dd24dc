// Reads the student's classes as they are now, with the compiler. None of their code runs.
import ts from 'typescript';
import { isDesignFile, type KataFolder } from '../../course';
import { programOf } from '../../runner/types/type-errors';
import { examplesIn } from './examples';
import { aboutOf, type Declaration, has, memberOf, writtenIn } from './members';
import { Operations } from './operations';
import type { Source, SourceClass } from './protocol';
import { type IdOf, relationsOf } from './relations';

export function readSource(folder: KataFolder): Source {
  const program = programOf(folder, []);
  const checker = program.getTypeChecker();
  // Where two files use one name, the one nearest the top keeps it: a spare copy's name is longer.
  const depthOf = (file: string): number => file.split('/').length;
  const files = folder.readableFiles
    .sort((a, b) => depthOf(a) - depthOf(b) || a.length - b.length)
    .flatMap((file) => {
      const tree = program.getSourceFile(folder.fullPath(file));
      return tree ? [{ file, tree }] : [];
    });

  const ids = new Map<ts.Symbol, string>();
  const found = files.flatMap(({ file, tree }) =>
    tree.statements.filter(isDeclaration).flatMap((node) => {
      const symbol = node.name && checker.getSymbolAtLocation(node.name);
      if (!node.name || !symbol || ids.has(symbol)) return [];
      const name = node.name.text;
      let id = name;
      for (let count = 2; [...ids.values()].includes(id); count++) id = `${name}${count}`;
      ids.set(symbol, id);
      return { id, name, file, node };
    }),
  );
  const idOf: IdOf = (type) => {
    const declaration =
      type.flags & ts.TypeFlags.TypeParameter ? undefined : type.getSymbol()?.declarations?.[0];
    return declaration && found.find(({ node }) => node === declaration)?.id;
  };

  const { starters, samples } = examplesIn(folder.kataId);
  const concrete = found.map(({ node }) => node).filter(ts.isClassDeclaration);
  const operations = new Operations(checker, idOf, samples).of(concrete);
  const classes = found.map(({ id, name, file, node }): SourceClass => {
    const module = checker.getSymbolAtLocation(node.getSourceFile());
    const exported = (module ? checker.getExportsOfModule(module) : []).find((each) => {
      const symbol = each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each;
      return symbol.valueDeclaration === node;
    });
    const isPlain =
      exported?.valueDeclaration === node &&
      exported.name === name &&
      !(name in globalThis) &&
      found.filter((other) => other.name === name).length === 1;
    const importLine = `import { ${exported?.name} as ${id} } from ${JSON.stringify(`./${file}`)};`;
    const all = ts.isClassDeclaration(node) ? operations[concrete.indexOf(node)] : [];
    return {
      id,
      name,
      kind: kindOf(node),
      file: folder.label(file),
      line: lineAt(node.getSourceFile(), node.getStart()),
      isDesign: isDesignFile(file),
      importLine: exported && !isPlain ? importLine : undefined,
      about: aboutOf(node),
      members: writtenIn(node).map((member) => memberOf(member, checker)),
      relations: relationsOf(node, checker, idOf),
      operations: all.filter(({ kind }) => kind === 'method' || exported),
    };
  });
  const faults = files.flatMap(({ file, tree }) =>
    program
      .getSyntacticDiagnostics(tree)
      .slice(0, 1)
      .map(({ start, messageText }) => ({
        file: folder.label(file),
        line: lineAt(tree, start),
        message: ts.flattenDiagnosticMessageText(messageText, ' '),
      })),
  );
  for (const file of folder.files.filter((each) => !folder.readableFiles.includes(each))) {
    faults.push({ file: folder.label(file), line: 1, message: 'It is over the limit of 1 MB.' });
  }
  classes.sort((a, b) => a.id.localeCompare(b.id, 'en'));
  return { classes, faults, starters };
}

function isDeclaration(node: ts.Node): node is Declaration {
  return ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node);
}

function kindOf(node: Declaration): SourceClass['kind'] {
  if (ts.isInterfaceDeclaration(node)) return 'interface';
  return has(node, ts.ModifierFlags.Abstract) ? 'abstract' : 'class';
}

function lineAt(tree: ts.SourceFile, position: number): number {
  return tree.getLineAndCharacterOfPosition(position).line + 1;
}
