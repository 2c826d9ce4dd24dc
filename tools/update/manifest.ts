// boardwork-edition.json, at the root of an edition, says what was handed out.
import fs from 'node:fs';
import path from 'node:path';
import { decodeText } from '../shared/text';
import { UserError } from '../shared/user-error';

export const MANIFEST = 'boardwork-edition.json';

export type Json = Readonly<Record<string, unknown>>;

/** What `submit` puts into the zip. */
export interface Stamp {
  readonly version: 1;
  readonly id: string;
  /** A hash of each kata's specs. */
  readonly specs: Readonly<Record<string, string>>;
}

export interface Manifest extends Stamp {
  /** When, as an ISO date. It says which of two editions is the newer. */
  readonly written: string;
  readonly katas: readonly string[];
  /** package.json as it was handed out, to tell what a student has added. */
  readonly package: Json;
  /** The fingerprint of each file, by its path. */
  readonly files: Readonly<Record<string, string>>;
}

export interface Edition {
  readonly manifest: Manifest;
  /** By relative path, with forward slashes. The manifest is not among them. */
  readonly files: ReadonlyMap<string, Buffer>;
}

/** `undefined` if it is missing or damaged. */
export function readManifest(file: string): Manifest | undefined {
  return parseManifest(readIfThere(file));
}

export function parseManifest(content: Uint8Array | undefined): Manifest | undefined {
  const json = parseJson(content);
  if (Number(json?.version) > 1) {
    throw new UserError(
      `${MANIFEST} is from a later Boardwork. Update with bin/update.js of the newest edition.`,
    );
  }
  const { version, id, specs, written, katas, package: handedOut, files } = json ?? {};
  const isSound =
    version === 1 &&
    typeof id === 'string' &&
    !Number.isNaN(Date.parse(String(written))) &&
    Array.isArray(katas) &&
    [specs, handedOut].every(isJson) &&
    isJson(files) &&
    Object.keys(files).every(canBeHandedOut);
  return isSound ? (json as unknown as Manifest) : undefined;
}

export function manifestText(manifest: Manifest): string {
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** A checkout has none. */
export function stampOf(root: string): Stamp | undefined {
  const manifest = readManifest(path.join(root, MANIFEST));
  return manifest && { version: 1, id: manifest.id, specs: manifest.specs };
}

export function isExercise(name: string): boolean {
  return /^exercises\//i.test(name);
}

export function readIfThere(file: string): Buffer | undefined {
  return fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file) : undefined;
}

/** `undefined` unless it is a JSON object. */
export function parseJson(content: Uint8Array | undefined): Json | undefined {
  try {
    const value: unknown = content && JSON.parse(decodeText(content));
    return isJson(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function isJson(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An update writes and removes what a manifest names, so no name may lead anywhere else. */
function canBeHandedOut(name: string): boolean {
  const notOurs = /^(\.*|\.git|\.boardwork|node_modules)$|[\\:]/i;
  return !name.split('/').some((part) => notOurs.test(part));
}
