import { AMOUNT, average, toFormula } from "./dice";
import type { Style } from "./style";

/** What was read from the front of a value, and the text left after it. */
export type Reading<Value> = { value: Value; rest: string } | null;

/** `figure` is a lone number whose scale depends on the game; `ours` comes from named armour. */
export type PrintedAc = Partial<Record<"figure" | "descending" | "ascending" | "ours", number>>;

const ARMOURS: [RegExp, number][] = [
  [/plate/i, 18],
  [/chain|mail|scale/i, 16],
  [/leather|studded|hide|padded/i, 14],
  [/unarmou?red|none|no armou?r|shield/i, 12],
];
const MORALE_WORDS = {
  unreliable: 3,
  unsteady: 6,
  average: 9,
  steady: 11,
  elite: 13,
  champion: 15,
  fanatic: 17,
  fearless: 20,
};
/** For each score on 2d10 from 0 to 20, the score on 2d6 that holds most nearly as often. */
const MORALE_FROM_2D10 = [2, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 7, 8, 9, 9, 10, 10, 11, 11, 12];

function reading<Value>(value: Value, text: string, used: string): Reading<Value> {
  return { value, rest: text.slice(used.length) };
}

export function readAc(text: string): Reading<PrintedAc> {
  const match =
    /^(\[?)\+?(-? ?\d\d?)(?!\d)\]?\**(?: ?([[(/]) ?(?:aac:? ?)?(-?\d\d?)(?![\d%]) ?(?:[\])]|(?=$|[ ,;])))?\**/i.exec(
      text,
    );
  if (!match) {
    // The word before dice, as in `leather Bite 1d6`, names an attack.
    const [named = ""] = /^(?:(?! [a-z]+ \(?\d*d\d)[^,;\d])*(?:(?<=[+-] ?)\d)?/i.exec(text) ?? [];
    const base = ARMOURS.find(([pattern]) => pattern.test(named))?.[1];
    const bonus = Number(/[+-] ?\d/.exec(named)?.[0].replace(" ", "") ?? 0) + Number(/shield/i.test(named));
    return base ? reading({ ours: base + bonus }, text, named) : null;
  }
  const first = Number(match[2]?.replace(" ", "")) + 0;
  const second = Number(match[4]);
  // Two scales of one armour add up to 19, 20 or 21. Any other pair is two armours, as in `5 (10)`.
  const bothScales = Math.abs(first + second - 20) <= 1 || (match[3] === "[" && first < 10 !== second < 10);
  if (!bothScales) {
    const lone = /^\[?[^[(/]*?\d+\]?\**/.exec(text)?.[0] ?? "";
    return reading(match[1] && first >= 10 ? { ascending: first } : { figure: first }, text, lone);
  }
  const [descending, ascending] = first <= 10 ? [first, second] : [second, first];
  return reading({ descending, ascending }, text, match[0]);
}

export interface HitDice {
  hitDice: number;
  hpFormula: string;
  hp: number | null;
  starred: boolean;
}

const POINTS = String.raw` ?(?:hps?|hit points?|points?)\b`;
const AS_POINTS = new RegExp(String.raw`^(${AMOUNT}|\d{1,4})\**${POINTS}`, "i");
const AS_DICE = new RegExp(String.raw`^(?=\d*d\d)${AMOUNT}`, "i");
const AS_FRACTION = /^(?:1 ?\/ ?([248])(?!\d)|0?\.5|0(?!\d)|< ?1|less than (?:1|one)|half)/i;
const AS_COUNT = /^(\d{1,3})(?!\d|d\d)(?:d\b)?\**( 1\/2|\.5)?(?: ?([+-]) ?(\d\d?(?:[-d]\d\d?)?)(?!\d))?/i;

function countDice(text: string): [used: string, hitDice: number, hpFormula: string | null] | null {
  const points = AS_POINTS.exec(text);
  if (points?.[1]) {
    const formula = toFormula(points[1]);
    const mean = average(formula ?? "0");
    return [points[0], mean < 4.5 ? 0.5 : Math.round(mean / 4.5), formula];
  }
  const dice = AS_DICE.exec(text);
  if (dice) {
    const formula = toFormula(dice[0]);
    return [dice[0], /^1d[1-4]\b/.test(formula ?? "") ? 0.5 : parseInt(formula ?? ""), formula];
  }
  const fraction = AS_FRACTION.exec(text);
  if (fraction) return [fraction[0], 0.5, `1d${8 / Number(fraction[1] ?? 2)}`];
  const [used, figure, half, sign, bonus = ""] = AS_COUNT.exec(text) ?? [];
  if (!used || !figure) return null;
  const count = Number(figure);
  const [sizes] = /^\d+ (?:to|or) \d+(?![\dd])/.exec(text) ?? [];
  if (sizes) return [sizes, count, toFormula(`${count}d8`)];
  // `1-1` is a die less a point, but `3-5` is a choice of sizes.
  if (sign === "-" && !(Number(bonus) <= count)) return [figure, count, toFormula(`${count}d8`)];
  const extra = sign ? sign + (toFormula(bonus) ?? "0") : half ? "+1d4" : "";
  const formula = toFormula(`${count}d8${extra}`);
  return [used, count, formula && sign === "-" && Number(bonus) === count ? `max(1, ${formula})` : formula];
}

export function readHitDice(text: string): Reading<HitDice> {
  const [used, hitDice, hpFormula] = countDice(text) ?? [];
  if (!used || !hitDice || !hpFormula) return null;
  const [tail = "", stars, bracketed] = /^ ?(\**)(?: ?\((\d{1,3})\))?/.exec(text.slice(used.length)) ?? [];
  const hp = Number(/^\d+$/.test(hpFormula) ? hpFormula : bracketed) || null;
  return reading(
    { hitDice, hpFormula, hp, starred: Boolean(stars) || used.includes("*") },
    text,
    used + tail,
  );
}

/** The first of a list of hit points, or the dice printed in their place. */
export function readHp(text: string): Reading<number | string> {
  const dice = new RegExp(`^${AMOUNT}`, "i").exec(text);
  const formula = dice && toFormula(dice[0]);
  if (formula) return reading(formula, text, dice[0]);
  const list =
    /^(\d{1,4})(?!\d)(?:(?:, ?| ?[x/] ?| )\d+(?![\dd]| ?x? ?(?!each|ea\b)[a-z]{2}))*(?: each| ea\b| (?:per|\/) ?(?:hd|hit die|die|head))?/i.exec(
      text,
    );
  return list && reading(Number(list[1]), text, list[0]);
}

/** Feet per exploring turn, from feet, from inches, or from Basic Fantasy's feet per round. */
export function readMovement(text: string, style: Style): Reading<number> {
  const band = /^(?:(double near)|(near)|(far)|close)\b/i.exec(text);
  if (band) return reading(band[1] ? 240 : band[2] ? 120 : band[3] ? 360 : 20, text, band[0]);
  const words =
    /^(?:(nil|none|immobile)|(?:as (?:an? )?)?(?:standard|normal|unencumbered|unarmou?red|man|human))[^,;\d]*/i.exec(
      text,
    );
  if (words) return reading(words[1] ? 0 : 120, text, words[0]);
  // A figure in brackets alone is feet per round.
  const perRound = /^\((\d{1,3}) ?'\)/.exec(text);
  if (perRound) return reading(Number(perRound[1]) * 3, text, perRound[0]);
  const match =
    /^(?:(?:fly|swim|burrow|climb)\w*:? |\/+)?(\d{1,4})(?!\d|d\d) ?('|ft\b\.?|feet|")?(?: ?\(\d+ ?(?:'|ft\.?)?\))?/i.exec(
      text,
    );
  if (!match) return null;
  const pace = Number(match[1]);
  // Thirty feet a round there is a person's pace.
  if (style === "dcc" || style === "shadowdark") return reading(pace * 4, text, match[0]);
  const inches = match[2]
    ? match[2] === '"' && pace < 60
    : pace < 30 || (pace < 60 && /^adnd|^swords/.test(style));
  const byRound = style === "basicFantasy";
  return reading(pace * (inches && !(byRound && !match[2]) ? 10 : byRound ? 3 : 1), text, match[0]);
}

/** Morale on 2d6, with the figure as printed if that was on another scale. */
export function readMorale(text: string, style: Style): Reading<{ morale: number; printed?: string }> {
  const match = /^(?:([a-z ]{1,20})\()?(\d{1,3})(?!\d|d\d)(?: ?- ?\d\d?)? ?(%)?\)?/i.exec(text);
  const word = Object.entries(MORALE_WORDS).find(([name]) => text.toLowerCase().startsWith(name));
  const used = match?.[0] ?? word?.[0];
  if (!used) return null;
  const score = match ? Number(match[2]) : (word?.[1] ?? 0);
  // Some games print a bonus to the roll, which is no score.
  if (score < 2) return null;
  if (match && !match[3] && score <= 12 && style !== "adnd2e") return reading({ morale: score }, text, used);
  const onTwenty = match?.[3] || score > 20 ? Math.round(score / 5) : score;
  return reading({ morale: MORALE_FROM_2D10[onTwenty] ?? 12, printed: used.trim() }, text, used);
}

/** The first number appearing, as a formula. `0 (2d6)` gives the number met in the wild. */
export function readAppearing(text: string): Reading<string> {
  const match = new RegExp(
    String.raw`^(?:0 ?\()?(${AMOUNT}|\d{1,4})\)?(?: ?\([^()]*\)|,? (?:wild|lair) [\dd+x]+)*`,
    "i",
  ).exec(text);
  const formula = match?.[1] && toFormula(match[1]);
  return formula ? reading(formula, text, match[0]) : null;
}
