import { cleanFormula } from "../common/formula";
import { readNumber, tidyTyped } from "../common/numbers";

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

const DICE = String.raw`\d{0,2}d[1-9]\d{0,2}(?: ?[-+x×*] ?\d{1,2}(?![\dd]))?`;
const FIGURE = String.raw`(?:${DICE}|\d{1,3}(?:(?: ?- ?| to )\d{1,3})?)`;
const COUNT = String.raw`(?:${FIGURE}|${NUMBER_WORDS.join("|")})`;
/** Before and after a whole word. */
const [START, END] = [String.raw`(?<![\p{L}\d])`, String.raw`(?![\p{L}\d'’%])`];
/** What may follow a singular name that stands for the creature itself, and not for its tracks or its skull. */
const AFTER_NAME = String.raw`(?= ?(?:$|[^\p{L} ]|\d)| (?:x ?\d|d\d|\p{L}+(?:ing|ed)\b|(?:and|with|in|on|at|from|who|that|asleep)\b))`;

/** One word may stand between a number and a name, as in "2d4 hungry wolves", unless it says that they are no foes. */
const ADJECTIVE = String.raw`(?:(?!dead |slain )\p{L}+ )??`;

function tidy(text: string): string {
  return tidyTyped(text.replace(/\[\[(?:\/\w+ )?([^\]#]*)[^\]]*\]\](?:\{[^}]*\})?/g, "$1")).toLowerCase();
}

function formulaFor(count: string): string {
  if (NUMBER_WORDS.includes(count)) return String(NUMBER_WORDS.indexOf(count) + 1);
  const [low = 0, high = 0] = /^(\d+)(?: ?- ?| to )(\d+)$/.exec(count)?.slice(1).map(Number) ?? [];
  if (!high) return cleanFormula(count);
  if (high <= low) return String(low);
  // Old books print 2d6 as 2-12.
  if (low && high % low === 0) return `${low}d${high / low}`;
  return `1d${high - low + 1} ${low ? `+ ${low - 1}` : "- 1"}`;
}

/** The formula in a monster's "number met", such as "2d6", "1-4" or "0 (3d6)". Null if it holds none. */
export function numberMet(text: string): string | null {
  const counts = tidy(text).match(new RegExp(`${START}${COUNT}${END}`, "gu")) ?? [];
  const count = counts.find((each) => each !== "0");
  return count ? formulaFor(count) : null;
}

/** The number that a row linked to a monster gives: at its start, or in brackets. */
export function numberInRow(text: string): string | null {
  const [, first, bracketed] = new RegExp(`^(${FIGURE})${END}|\\((${FIGURE})\\)`, "u").exec(tidy(text)) ?? [];
  return numberMet(first ?? bracketed ?? "");
}

/** A pattern for a name, in the singular or the plural. */
function spellingsOf(name: string) {
  const one = tidy(name);
  const plurals = [
    `${one}es`,
    `${one}s`,
    one.replace(/fe?$/, "ves"),
    one.replace(/man$/, "men"),
    one.replace(/y$/, "ies"),
  ];
  const literal = (word: string) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/[ -]/g, "[ -]");
  const many = plurals.filter((plural) => plural !== one).map(literal);
  // "Wolves attack" means wolves, but "wolf tracks" does not.
  return `(?:(?:${many.join("|")})${END}|${literal(one)}${END}${AFTER_NAME})`;
}

/**
 * The creatures that a row's own words name, as in "2d6 bandits and 1 bandit captain" or "Wolves (1-6)".
 * `number` is null where the row gives none. Of two creatures with one name, the first listed is meant.
 */
export function foesNamedIn<Known extends { name: string }>(
  text: string,
  known: readonly Known[],
): { creature: Known; number: string | null }[] {
  let rest = tidy(text);
  const found = [];
  // The longest first, so that a bandit captain is not taken for a bandit.
  for (const creature of known.toSorted((a, b) => b.name.length - a.name.length)) {
    if (!rest.includes(tidy(creature.name).split(/[ -]/)[0]?.slice(0, -2) ?? "")) continue;
    const name = spellingsOf(creature.name);
    const counted = `${START}(${COUNT})(?: ?[x×])? ${ADJECTIVE}${name}`;
    const leading = `(?:^|(?<=(?:and|with|by) )(?=an? ))(an? )?${name}(?:[ ,:(x×]+(${FIGURE})(?= ?(?:$|[^\\p{L}\\d ])))?`;
    const match = new RegExp(`${counted}|${leading}`, "u").exec(rest);
    if (!match) continue;
    const [whole, before, article, after] = match;
    found.push({ at: match.index, creature, number: numberMet(before ?? after ?? (article ? "1" : "")) });
    rest = rest.slice(0, match.index) + "#".repeat(whole.length) + rest.slice(match.index + whole.length);
  }
  return found.sort((a, b) => a.at - b.at).map(({ creature, number }) => ({ creature, number }));
}

/** The words of a link, such as "2d6 wolves dark". `what` keeps its capitals, as it may be a UUID. */
export function readEncounterWords(text: string): { number: string; what: string; dark: boolean } {
  const parts =
    new RegExp(`^(?:(${COUNT}) )?(.*?)(?: \\(?(${FIGURE})\\)?)?(,? dark)?$`, "iu").exec(tidyTyped(text)) ??
    [];
  const [, before, what = "", after, dark] = parts;
  return { number: numberMet(before ?? after ?? "") ?? "", what, dark: !!dark };
}

/** The weathers that cards and the rules call by other names. */
const SKIES_AS_SHOWN = new Map([
  ["fair", "dry"],
  ["mist", "damp"],
]);

/** "2 days in the marsh" as its count, by default 1, and the words that tell the rest. */
export function readSpanWords(text: string, unit: "day" | "turn"): { count: number; rest: string[] } {
  const filler = [unit, `${unit}s`, "a", "in", "on", "the", "of", "country", "march"];
  const words = tidy(text)
    .split(/[ ,]+/)
    .filter((word) => word && !filler.includes(word))
    .map((word) => SKIES_AS_SHOWN.get(word) ?? word);
  const figure = words.find((word) => readNumber(word) !== null);
  return { count: readNumber(figure ?? "") ?? 1, rest: words.filter((word) => word !== figure) };
}
