import { deriveStats } from "../../../src/rules/character/stats.ts";
import { ENDLESS } from "../../../src/rules/common/time.ts";

export const AVERAGE = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

/** The numbers of a plain first-level Fighter, but for what is given. */
export function statsOf({ scores, level = 1, ...given } = {}) {
  return deriveStats({
    type: "fighter",
    level,
    saveLevel: level,
    naturalAc: 12,
    speed: 120,
    helpless: false,
    scores: { ...AVERAGE, ...scores },
    skillPoints: {},
    prowess: { attack: 0, damage: 0, ac: 0 },
    pence: 0,
    carried: [],
    worn: [],
    aids: [],
    sources: [],
    afflictions: [],
    conditions: [],
    ...given,
  });
}

export function condition(status, given = {}) {
  return { ...ENDLESS, id: status, status, label: "", modifiers: [], amount: 0, item: "", ...given };
}
