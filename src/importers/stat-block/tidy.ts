import { dropEmphasis, isRule, mendHyphens } from "../paste";
import { findLabels } from "./labels";

const cellsOf = (line: string) => line.replace(/^\||\|$/g, "").split(/[|\t]/);

function isLabel(cell: string): boolean {
  const word = cell.trim();
  return word.length < 30 && findLabels(word)[0]?.end === word.length;
}

/** Turns a row of labels above rows of figures into labelled figures, a block for each row. */
function turnColumns(lines: string[]): string[] {
  const at = lines.findIndex((line) => {
    const cells = cellsOf(line);
    return cells.length < 30 && !cells.some((cell) => /^ ?\d/.test(cell)) && cells.filter(isLabel).length > 2;
  });
  if (at < 0) return lines;
  const labels = cellsOf(lines[at] ?? "");
  const end = lines.findIndex((line, index) => index > at && cellsOf(line).length !== labels.length);
  const rows = lines.slice(at + 1, end < 0 ? undefined : end).map(cellsOf);
  const pairs = rows.flatMap((figures, index) => [
    ...(index ? [""] : []),
    ...labels.map((label, column) => `${isLabel(label) ? `${label.trim()}: ` : ""}${figures[column]}`),
  ]);
  return rows.length ? [...lines.slice(0, at), ...pairs, ...lines.slice(at + 1 + rows.length)] : lines;
}

/** Brings a stat block's typography down to plain characters, and takes off its Markdown. */
export function tidy(pasted: string): string {
  const plain = dropEmphasis(pasted)
    .replace(/(?<=\d)(?=[¼½¾])/g, " ")
    .replace(/[¼½¾]/g, (fraction) => fraction.normalize("NFKC"))
    .replaceAll("⁄", "/")
    .replace(/[‘’′´`]/g, "'")
    .replace(/[“”″]|''/g, '"')
    .replace(/[\p{Pd}−]+/gu, (dashes) => (dashes.length > 2 ? "---" : "-"))
    .replace(/[×✕]/g, "x")
    .replace(/[☐-☒□■▢❏❑○◯]/g, "");
  const bulleted = plain.split(/^- (?=\p{L})/mu, 3).length > 2;
  const lines = mendHyphens(plain)
    .split("\n")
    .filter((line) => !isRule(line) || line.length < 3)
    .map((line) => line.replace(/^(?:> ?|[*•▶►] ){1,3}/u, ""))
    .map((line) => (bulleted ? line.replace(/^- (?=\p{L})/u, "") : line))
    .map((line) => line.replace(/^#{1,6} (?!at(?:[tk]|tack)?s?\b|of\b|app|enc)(.*)/i, "$1\n"));
  return turnColumns(lines)
    .join("\n")
    .replace(/(?<=[\d)'"\]]) ?[|•·] ?(?=\S)/g, "; ")
    .replace(/[ \t|•·]+/g, " ")
    .replace(/^ | $/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/(?<=:)\n\n/g, "\n")
    .trim();
}
