export type Range = [low: number, high: number];

/** The roll at the front of a line, such as `01-05`, `7.` or `20+`. */
export interface Roll {
  range: Range;
  /** Which end runs on, as in `20+` or `2 or less`. */
  open: "low" | "high" | null;
  /** Whether it is a span or has a leading zero, which wrapped text seldom starts with. */
  formal: boolean;
  /** What parts it from the text: `.`, `)`, `:`, `-`, a tab, a space, or nothing on a line of its own. */
  marker: string;
  text: string;
  /** The other reading of `1 - 2 wolves`, where the dash is a marker and the 2 is text. */
  dashed?: Roll;
}

const ROLL =
  /^[([#]?(?<sign>[<≤>≥]=? ?)?(?<low>[-−]?\d{1,6})(?: ?(?:[\p{Pd}−~]{1,2}|\.{2,3}|to|or|&) ?(?<high>\d{1,6})(?=$|[\s.):\],;%]))?(?:(?<up>\+| \+(?= )| (?:or|and) (?:more|higher|above|over|up|greater)\b)|(?<down> (?:or|and) (?:less|lower|below|under|fewer)\b))?%?(?<marker>[.):\]]{1,2}(?:(?!\d)|(?=\d+d\d))\s*|\t+| ?[\p{Pd}=|](?: |(?=\p{L}))|[,;] | |$)/iu;

/** `3 -2 to AC` is a row that starts with a penalty, where `01 -05 A nick` is a range. */
function readPenalty(line: string): Roll | null {
  const [, figure, text, amount, words = ""] = /^(\d{1,3}) ([\p{Pd}−](\d{1,3})\b(.*))$/u.exec(line) ?? [];
  const names =
    /^(?:%? (?:to|on|from|penalty|ac|hp|str|dex|con|int|wis|cha|armou?r|damage|morale|move\w*|initiative)\b|[' ]ft\b)/i;
  if (!text || (Number(amount) > Number(figure) && !names.test(words)) || /^0+$/.test(amount ?? ""))
    return null;
  return { range: [Number(figure), Number(figure)], open: null, formal: false, marker: " ", text };
}

export function readRoll(line: string): Roll | null {
  const penalty = readPenalty(line);
  if (penalty) return penalty;
  const match = ROLL.exec(line);
  if (!match?.groups) return null;
  const { sign = "", low = "", high, up, down, marker = "" } = match.groups;
  const value = (digits: string) => Number(digits.replace("−", "-"));
  const beyond = /^[<>] ?$/.test(sign) ? (sign.startsWith("<") ? -1 : 1) : 0;
  const first = value(low) + beyond;
  // Dice show their top face as zeros: `96-00`, `9-0`, and a lone `00`.
  const top = (digits: string) => (/^0+$/.test(digits) ? 10 ** digits.length : value(digits));
  const last = high === undefined ? first : top(high);
  const text = line.slice(match[0].length).replace(/^[\p{Pd}] /u, "");
  const dashed: Roll | undefined =
    high && marker === " " && line.includes(` ${high} `)
      ? { range: [first, first], open: null, formal: false, marker: "-", text: `${high} ${text}` }
      : undefined;
  if (dashed && last <= first) return dashed;
  return {
    range:
      /^00+$/.test(low) && high === undefined
        ? [top(low), top(low)]
        : [Math.min(first, last), Math.max(first, last)],
    open: up || /[>≥]/.test(sign) ? "high" : down || sign ? "low" : null,
    formal: high !== undefined || /^0\d/.test(low) || Boolean(up ?? down),
    marker: marker.includes("\t")
      ? "\t"
      : text
        ? (marker.trim() || " ").charAt(0).replace(/\p{Pd}/u, "-")
        : "",
    text,
    dashed,
  };
}

export const isRoll = (cell: string): boolean => readRoll(cell)?.text === "";
