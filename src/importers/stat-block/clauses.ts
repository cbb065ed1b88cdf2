import { oneLine } from "../paste";
import { AMOUNT, toFormula } from "./dice";

/** One item in a list of attacks or of damage, such as `2 x claw (1d4 + poison)`. */
export interface Clause {
  text: string;
  /** The separator before it. */
  joint: string;
  name: string;
  count: number | null;
  damages: string[];
  note: string;
}

const COUNT_WORDS = ["single", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const COUNT = new RegExp(
  String.raw`^(?:(\d\d?)(?![\d%'"])(?: to \d\d?(?= ))?(?: ?x(?![a-z]{2}))?|(${COUNT_WORDS.join("|")})(?![\w-]))`,
  "i",
);
const JOINT =
  /^(?:[,;] ?(?:(?:or|and) )?|[/&]| or (?!(?:die|be|take|suffer|become|lose|fall)\b)| (?:and|plus|then) |\+(?! ?\d*d\d| ?\d+(?!\d| ?x ?[a-z]{3})))/i;
const NOT_DAMAGE = String.raw`(?! ?(?:['"%]|in ?\d|on |(?:rounds?|turns?|hours?|days?|minutes?|feet|ft|times|targets?|attacks?)\b))`;
const DAMAGE = new RegExp(String.raw`(?<!\b(?:on|of a|on a) )${AMOUNT}(?![\d+])${NOT_DAMAGE}`, "i");
const FLAT = /(?<=\(|[a-z:] )\d\d?(?= ?(?:$|[)+]|(?:hp|hit points?|points?|pts?|damage|dmg)\b))/i;
const BARE_FLAT = /^\d\d?(?=$| ?[(+]| ?x ?\d\d?$| (?!x)[a-z]|hp)/i;
const FILLER =
  /\b(?:attacks?|atk|damage|dmg|dam|each|ea|for|doing|does|deals?|dealing|at|with|an?|by|as|per(?: round| pack| head)?|type|of|points?|pts?|hp|to hit|x)\b(?!-)/gi;

/** Splits at separators outside brackets. Square brackets that only group attacks are dropped first. */
function split(list: string): [joint: string, text: string][] {
  const text = list
    .replace(/(?<=^|(?:\bor|\band|,) )\[([^[\]]*)\]/gi, "$1")
    .replace(/\[/g, "(")
    .replace(/\]/g, ")");
  const parts: [string, string][] = [];
  let [joint, start, open] = ["", 0, 0];
  for (let at = 0; at < text.length; at++) {
    open = Math.max(0, open + Number(text[at] === "(") - Number(text[at] === ")"));
    const found = open ? undefined : JOINT.exec(text.slice(at, at + 16))?.[0];
    if (!found || /^n\/a/i.test(text.slice(at - 1))) continue;
    parts.push([joint, text.slice(start, at).trim()]);
    joint = found.trim().toLowerCase();
    start = at + found.length;
    at = start - 1;
  }
  parts.push([joint, text.slice(start).trim()]);
  return parts.filter(([, part]) => part);
}

/** Takes the damage out of a clause: the first amount, and any that follow it as in `2d4/2d4`. */
function takeDamage(
  text: string,
  damageColumn: boolean,
): { before: string; damages: string[]; after: string } {
  // Dice deep in a bracket, as in `web (holds fast for all of 1d4)`, tell of something else.
  // Nor are the first dice in `1d4 pecks (1d2)` damage.
  const masked = text
    .replace(/^\d+[d-]\d+(?= (?:x )?[a-z ]+\(\d*d\d)/i, (count) => "_".repeat(count.length))
    .replace(/\((?:[a-z']+,? ){4}[^()]*\)/gi, (aside) => "_".repeat(aside.length));
  const found = DAMAGE.exec(masked) ?? (damageColumn ? BARE_FLAT.exec(masked) : null) ?? FLAT.exec(masked);
  const first = found && toFormula(found[0]);
  if (!found || !first) return { before: text, damages: [], after: "" };
  const damages = [first];
  let after = text.slice(found.index + found[0].length);
  const restated = new RegExp(String.raw`^ ?\((${AMOUNT})\)`, "i").exec(after);
  if (restated?.[1] && /d/i.test(restated[1]) !== /d/i.test(found[0])) {
    if (/d/i.test(restated[1])) damages[0] = toFormula(restated[1]) ?? first;
    after = after.slice(restated[0].length);
  }
  const another = new RegExp(String.raw`^ ?(?:[/,]|or) ?(${AMOUNT})${NOT_DAMAGE}`, "i");
  for (let next; (next = another.exec(after)); after = after.slice(next[0].length)) {
    damages.push(toFormula(next[1] ?? "") ?? first);
  }
  return { before: text.slice(0, found.index), damages, after };
}

const words = (text: string) =>
  oneLine(text.replace(/[+-] ?\d+|[@:*()=.]|(?<!\w)-|-(?!\w)/g, " ").replace(FILLER, " "));

function readClause(joint: string, text: string, damageColumn: boolean): Clause {
  const { before, damages, after } = takeDamage(text, damageColumn);
  const [rolledCount = ""] = /^\d+[d-]\d+ (?:x )?/i.exec(before) ?? [];
  const counted = rolledCount ? null : COUNT.exec(before);
  const times = /(?:^| |\(|(?<=\d))x ?(\d\d?)(?![\dd])\)?/i;
  const front = before.slice((counted?.[0] ?? rolledCount).length);
  const repeats = times.exec(after) ?? times.exec(front);
  const spelt = counted?.[2] && Math.max(1, COUNT_WORDS.indexOf(counted[2].toLowerCase()));
  const count = Number(repeats?.[1] ?? counted?.[1] ?? spelt) || null;

  const [title = "", ...asides] = front.replace(times, "").split("(");
  let name = words(title.replace(/^weapons?: (?=[a-z])/i, ""));
  let note = `${asides.join(" ").replace(/^[+-]\d+,/, "")} ${after.replace(times, "")}`;
  const reason = /^\W*(?:due to|because|from|if|when|against|vs)\b/i.test(note);
  if (
    !name &&
    !reason &&
    words(note).split(" ").length <= 3 &&
    !/^\W*\+|\d/.test(note.replace(/\+\d+/, ""))
  ) {
    [name, note] = [words(note), ""];
  }
  note = oneLine(note.replace(/[()@]/g, " ")).replace(
    /^(?:[\s,;+]|(?:points?|pts?|hp|of|damage|dmg|each|plus)\b)+/i,
    "",
  );
  if (rolledCount) note = `${rolledCount}${name} ${note}`.trim();
  return { text, joint, name, count, damages, note };
}

/** Rewrites `claw/bite 1d4/1d8` as `claw 1d4/bite 1d8`. */
function interleave(list: string): string {
  const names = String.raw`(?:\d ?)?[a-z]+(?: ?/ ?(?:\d ?)?[a-z]+){1,9}`;
  const amounts = `${AMOUNT}(?: ?/ ?${AMOUNT}){1,9}`;
  const routine = new RegExp(String.raw`\b(${names})(?: for|[:,])? (?:\((${amounts})\)|(${amounts}))`, "gi");
  return list.replace(routine, (whole, named: string, bracketed?: string, plain?: string) => {
    const [blows, dice] = [named.split("/"), (bracketed ?? plain ?? "").split("/")];
    return blows.length === dice.length ? blows.map((blow, at) => `${blow} ${dice[at]}`).join("/") : whole;
  });
}

/** Gives dice that stand alone, as in `sword, 1d8 damage` and `claws 1d4/1d4`, to the name before them. */
function adoptDice(clauses: Clause[]): Clause[] {
  const kept: Clause[] = [];
  for (const clause of clauses) {
    const last = kept.at(-1);
    const alone = !clause.name && clause.damages.length && /^[,/]$/.test(clause.joint);
    if (!last?.name || !alone) kept.push(clause);
    else {
      last.damages.push(...clause.damages);
      last.note = oneLine(`${last.note} ${clause.note}`);
    }
  }
  return kept;
}

/** Reads a list of attacks. In a damage column a bare number is damage; elsewhere it counts attacks. */
export function readClauses(list: string, damageColumn = false): Clause[] {
  const clauses = split(interleave(list)).map(([joint, text]) => readClause(joint, text, damageColumn));
  return damageColumn ? clauses : adoptDice(clauses);
}
