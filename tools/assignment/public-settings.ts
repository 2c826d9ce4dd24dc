// The part of the settings that students may see.
import path from 'node:path';
import { publicPolicy } from './late';
import { parseSettings, readJson, type Settings } from './settings';

export { ASSIGNMENT_FILE } from './assignment-file';

const PRIVATE_KEYS = ['hiddenSpecs', 'adjustments', 'groups', 'copying'];

/** Itself a settings file, with nothing of hidden specs, of other people or of this machine. */
export function publicSettings(settings: Settings, kataIds: readonly string[]): object {
  const { extraCredit, style, tracks, marked, late } = settings;
  const { timeoutSeconds, memoryMb } = settings.limits;
  const ofKatas = (byKata: object = {}): object | undefined => {
    const entries = Object.entries(byKata).filter(([id]) => kataIds.includes(id));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const all = {
    version: 1,
    katas: kataIds,
    steps: ofKatas(settings.steps),
    stepWeights: ofKatas(settings.stepWeights),
    extraCredit: extraCredit > 0 ? extraCredit : undefined,
    style: style.share > 0 ? style : undefined,
    tracks,
    marked,
    late: late && publicPolicy(late),
    limits: (timeoutSeconds ?? memoryMb) ? { timeoutSeconds, memoryMb } : undefined,
  };
  // This drops what is undefined.
  return JSON.parse(JSON.stringify(all));
}

/** The private keys of an instructor's own file are dropped unread, so no error can quote them. */
export function readPublicSettings(file: string): Settings {
  const json = readJson(file);
  const isObject = typeof json === 'object' && json !== null && !Array.isArray(json);
  const open = isObject
    ? Object.fromEntries(Object.entries(json).filter(([key]) => !PRIVATE_KEYS.includes(key)))
    : json;
  const settings = parseSettings(open, path.dirname(file));
  return { ...settings, late: settings.late && publicPolicy(settings.late) };
}
