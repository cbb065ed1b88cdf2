import type { Entry } from "./fields";
import type { PrintedAc } from "./figures";

export const STYLES = [
  "lotfp",
  "labyrinthLord",
  "bx",
  "ose",
  "swordsWizardry",
  "basicFantasy",
  "adnd",
  "adnd2e",
  "dcc",
  "shadowdark",
] as const;
export type Style = (typeof STYLES)[number];

/** What each game that counts AC upward needs added, to make unarmoured 12. */
const ASCENDING: Partial<Record<Style, number>> = {
  lotfp: 0,
  ose: 2,
  swordsWizardry: 2,
  basicFantasy: 1,
  dcc: 2,
  shadowdark: 2,
};
const NEVER_DESCENDING: Style[] = ["lotfp", "basicFantasy", "dcc", "shadowdark"];

const TITLES: [Style, RegExp][] = [
  ["lotfp", /\blotfp\b|flame\sprincess/i],
  ["dcc", /\bDCC\b|[Dd]ungeon\s[Cc]rawl\s[Cc]lassics/],
  ["shadowdark", /shadowdark/i],
  ["labyrinthLord", /labyrinth\slord/i],
  ["ose", /\bOSE\b|[Oo]ld.[Ss]chool\s[Ee]ssentials/],
  ["swordsWizardry", /\bS&W\b|swords\s(?:&|and)\swizardry/i],
  ["basicFantasy", /\bbfrpg\b|basic\sfantasy/i],
  ["adnd2e", /\bAD&D\s2|\b2e\b/i],
  ["adnd", /\bAD&D\b|\bosric\b/i],
];

/** The styles that a block's labels and forms point to, the surest first. */
function clues(entries: Entry[], head: string, ac: PrintedAc | null): Style[] {
  const printed = entries.map(({ label, value }) => `${label}: ${value}`).join("\n");
  const has = (pattern: RegExp) => new RegExp(pattern, "im").test(printed);
  const move = entries.find(({ field }) => field === "movement")?.value ?? "";
  const [pace = 0, bracketed] = (/(\d+)\D{0,5}(?:\((\d+))?/.exec(move) ?? []).slice(1).map(Number);
  const byRound = !move || (pace < 90 && bracketed !== pace / 3 && /\d ?(?:'|f)/.test(move));
  const savesAsClass = has(
    /^(?:sv|saves?)(?: as)?: (?:as )?(?:[a-z-]+:? ?\d+(?!\d| ?,? ?[wp] ?\d)|nm|normal)/,
  );
  const advanced = has(/^(?:frequency|magic resistance|mr|sz|.*in lair):/) || /\d ?"/.test(move);
  const signs: [Style, boolean][] = [
    ["dcc", has(/^act(?:ion dic?e)?: \d*d\d|^(?:sv|saves?): fort\b/)],
    ["shadowdark", has(/^s: [+-]\d/) || /^(?:double )?(?:near|close)\b/i.test(move)],
    ["swordsWizardry", has(/^(?:cl|hde|challenge level|bhb)\b/)],
    ["ose", has(/\bD ?\d+,? W ?\d+|^thac0: \d+ ?\[/)],
    ["adnd2e", has(/^(?:climate|activ|organi)|^(?:morale|ml): [a-z ]+\(\d/)],
    [
      "adnd2e",
      !savesAsClass &&
        (has(/^(?:morale|ml): (?:1[3-9]|20)\b/) ||
          ((advanced || (/^\d\d?(?:$|,)/.test(move) && pace < 30)) &&
            has(/^thac/) &&
            has(/^(?:morale|ml):/))),
    ],
    ["adnd", advanced && !savesAsClass],
    ["lotfp", has(/^armou?r:/) || entries.some(({ field, reversed }) => reversed && field === "hitDice")],
    ["labyrinthLord", has(/hoard|^hc:|^dg:|^no\.? ?enc/)],
    ["basicFantasy", byRound && (savesAsClass || has(/^(?:# ?at|no\.? of att)/))],
    [
      "swordsWizardry",
      has(/^(?:saving throw|save|sav|sv|st): \d+$/) && (ac?.figure === undefined || has(/^at/)),
    ],
    ["ose", ac?.ascending !== undefined],
    ["adnd", !savesAsClass && has(/^#/) && has(/^(?:d|dmg|dam): \d+-\d/) && !has(/^(?:morale|ml):/)],
  ];
  return [...TITLES.filter(([, title]) => title.test(head)), ...signs.filter(([, seen]) => seen)].map(
    ([style]) => style,
  );
}

/** The likeliest style that could have printed this AC, or null if nothing points to one. */
export function guessStyle(entries: Entry[], head: string, ac: PrintedAc | null): Style | null {
  const figure = ac?.figure ?? 10;
  const possible = (style: Style) => {
    if (ac?.ascending !== undefined && ac.descending === undefined) return Boolean(ASCENDING[style]);
    // These two have labels of their own, and a clumsy thing there may be below 10.
    if (style === "dcc" || style === "shadowdark") return ac?.descending === undefined;
    if (figure < 10 || ac?.descending !== undefined) return !NEVER_DESCENDING.includes(style);
    return figure === 10 || style in ASCENDING;
  };
  const descends = figure < 10 || ac?.descending !== undefined;
  return clues(entries, head, ac).find(possible) ?? (descends ? "bx" : null);
}

/** A printed AC on our scale, where unarmoured is 12. */
export function convertAc(ac: PrintedAc, style: Style): number {
  const { figure = 0, descending, ascending, ours } = ac;
  if (ours !== undefined) return ours;
  if (descending !== undefined) return 21 - descending;
  const step = ASCENDING[style];
  if (ascending !== undefined) return ascending + (step ?? 2);
  const ascends = step !== undefined && (figure >= 10 || NEVER_DESCENDING.includes(style));
  return Math.max(0, ascends ? figure + step : 21 - figure);
}
