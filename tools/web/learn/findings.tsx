// Sets what an example did against what its page says.
import type { LineResult, ObjectGraph, Reply, ScriptResult, Trouble } from '../stage/protocol';

export type Tone = 'good' | 'bad' | 'warn' | 'plain';

export interface Finding {
  readonly line: number;
  readonly tone: Tone;
  /** Such as `yours gives`, which the value follows. */
  readonly words: string;
  readonly value?: string;
  /** What the page says instead: its `// =>` or `// throws` comment. */
  readonly promised?: string;
  /** Left out where the page says that it throws, or where an earlier line had the same. */
  readonly trouble?: Trouble;
}

export interface Report {
  readonly summary: string;
  readonly tone: Tone;
  readonly findings: readonly Finding[];
  /** What went wrong, if that was at none of its lines. */
  readonly trouble?: Trouble;
  readonly isTroubleEarlier?: boolean;
  readonly logs: string;
  readonly graph?: ObjectGraph;
}

export function reportOf(reply: Reply<ScriptResult>, code: string): Report {
  const { logs } = reply;
  if ('trouble' in reply) {
    return { summary: 'It did not run', tone: 'bad', findings: [], trouble: reply.trouble, logs };
  }
  const { lines, after: graph, brokenPiece } = reply.value;
  const told = new Set<string>();
  const once = (trouble?: Trouble): Trouble | undefined => {
    const key = JSON.stringify([trouble?.message, trouble?.location]);
    if (told.has(key)) return undefined;
    told.add(key);
    return trouble;
  };
  const trouble = once(brokenPiece?.trouble);
  const source = code.split('\n');
  const findings = lines
    .flatMap((result) => findingOf(result, source[result.line - 1] ?? '') ?? [])
    .map((finding) => ({ ...finding, trouble: once(finding.trouble) }));
  return { ...verdictOn(findings), findings, trouble, isTroubleEarlier: true, logs, graph };
}

function findingOf(
  { line, value, trouble, isAsStated }: LineResult,
  text: string,
): Finding | undefined {
  if (isAsStated) return { line, tone: 'good', words: 'agrees' };
  if (trouble?.kind === 'unwritten')
    return { line, tone: 'warn', words: 'not written yet', trouble };
  if (trouble?.kind === 'stopped') return { line, tone: 'bad', words: 'stopped here', trouble };
  const did = trouble
    ? { line, words: 'throws', value: trouble.name, trouble }
    : { line, words: 'gives', value };
  if (isAsStated === false) {
    const promised = /\/\/ (?:=> |(?=throws ))(.+)/.exec(text)?.[1];
    return { ...did, tone: 'bad', words: `yours ${did.words}`, promised };
  }
  // A call that is made for its effect has nothing to show.
  const isForEffect = value === 'undefined' && /\);?\s*$/.test(text);
  return isForEffect ? undefined : { ...did, tone: trouble ? 'bad' : 'plain' };
}

function verdictOn(findings: readonly Finding[]): { summary: string; tone: Tone } {
  const has = (tone: Tone): boolean => findings.some((finding) => finding.tone === tone);
  const differing = findings.filter(({ promised }) => promised !== undefined).length;
  if (differing > 0) {
    const summary = differing === 1 ? '1 result differs' : `${differing} results differ`;
    return { summary, tone: 'bad' };
  }
  const [first] = findings.filter(({ tone }) => tone === 'bad');
  if (first?.words === 'throws') return { summary: `Line ${first.line} throws`, tone: 'bad' };
  if (first) return { summary: 'It was stopped', tone: 'bad' };
  if (has('warn')) return { summary: 'Not written yet', tone: 'warn' };
  return has('good')
    ? { summary: 'All as stated', tone: 'good' }
    : { summary: 'It ran', tone: 'plain' };
}
