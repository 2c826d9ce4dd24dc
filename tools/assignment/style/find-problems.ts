// Loading this is slow: it brings in ESLint, Prettier and the compiler. It runs no student code.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ESLint } from 'eslint';
import * as prettier from 'prettier';
import { findTypeErrors } from '../../runner/types/type-errors';
import { remove } from '../../shared/files';
import { truncate } from '../../shared/text';
import { type StyleCheck, type StyleProblem } from './problem';
import { PRETTIER_SETTINGS, type Sources, STYLE_RULES } from './sources';

/** For each check. A check is worth nothing long before this. */
const MAX_PROBLEMS = 50;

/** The compiler keeps each file that it has parsed, by path, so every check uses the same folder. */
const TYPES_FOLDER = path.join(fs.realpathSync(os.tmpdir()), `boardwork-types-${randomUUID()}`);

type Finding = Omit<StyleProblem, 'check'>;

const eslint = new ESLint({
  cwd: path.dirname(STYLE_RULES),
  overrideConfigFile: STYLE_RULES,
  allowInlineConfig: false,
});

/** Judges by the course's rules alone: comments that switch a check off have no effect. */
export async function findStyleProblems(
  sources: Sources,
  checks: readonly StyleCheck[],
): Promise<StyleProblem[]> {
  const problems: StyleProblem[] = [];
  for (const check of checks) {
    const findings = await { eslint: lint, prettier: format, types: typeCheck }[check](sources);
    for (const { file, line, message } of findings.slice(0, MAX_PROBLEMS)) {
      problems.push({ check, file, line, message: truncate(message, 500) });
    }
  }
  return problems;
}

async function lint(sources: Sources): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [file, text] of Object.entries(sources)) {
    // One name for all, so that no file's own name can get it ignored.
    const [{ messages }] = await eslint.lintText(text, { filePath: 'work.ts' });
    for (const { line = 1, message, ruleId } of messages.slice(0, MAX_PROBLEMS)) {
      findings.push({ file, line, message: ruleId ? `${message} (${ruleId})` : message });
    }
  }
  return findings;
}

async function format(sources: Sources): Promise<Finding[]> {
  const options = {
    ...JSON.parse(fs.readFileSync(PRETTIER_SETTINGS, 'utf8')),
    parser: 'typescript',
  };
  const findings: Finding[] = [];
  for (const [file, source] of Object.entries(sources)) {
    const text = source.replaceAll('prettier-ignore', 'prettier_ignore');
    const tidy = await prettier.format(text, options).catch(() => '');
    if (tidy === text) continue;
    const tidyLines = tidy.split('\n');
    const index = text.split('\n').findIndex((line, at) => line !== tidyLines[at]);
    const message = 'This file is not laid out as Prettier would lay it out.';
    findings.push({ file, line: Math.max(1, index + 1), message });
  }
  return findings;
}

function typeCheck(sources: Sources): Finding[] {
  const dir = TYPES_FOLDER;
  fs.mkdirSync(dir, { mode: 0o700 });
  try {
    for (const [file, text] of Object.entries(sources)) {
      fs.mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
      const checked = text.replace(/@ts-(?=ignore|nocheck|expect-error)/gi, '@ts_');
      fs.writeFileSync(path.join(dir, file), checked);
    }
    return fs
      .readdirSync(dir)
      .flatMap((kataId) => findTypeErrors(dir, kataId))
      .map((error) => ({
        ...error,
        message: error.message.replaceAll(`${dir.replaceAll(path.sep, '/')}/`, ''),
      }));
  } finally {
    remove(dir);
  }
}
