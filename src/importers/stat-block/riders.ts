import type { Attack } from "./attacks";
import type { Entry } from "./fields";

/** A venom that is printed among the powers belongs to the bite or the sting. */
export function withVenom(attacks: Attack[], powers: string): Attack[] {
  const venom = /(?<!(?:immun|resist)[^.;]{0,60})\b(?:poison|venom|disease)/i.exec(powers)?.[0];
  const carrier =
    attacks.find(({ name }) => /bite|sting|fang/i.test(name)) ?? (attacks.length === 1 && attacks[0]);
  if (!venom || attacks.some(({ save }) => save === "poison")) return attacks;
  return attacks.map((attack) =>
    attack === carrier && !attack.save
      ? { ...attack, save: "poison", note: [attack.note, venom.toLowerCase()].filter(Boolean).join("; ") }
      : attack,
  );
}

/** In Dungeon Crawl Classics, `Act 2d20` makes a lone attack twice. */
export function withActions(attacks: Attack[], entries: Entry[]): Attack[] {
  const count = parseInt(entries.find(({ label }) => /^act(?:ion dic?e)?$/i.test(label))?.value ?? "");
  return attacks.length === 1 && count > 1 ? attacks.map((attack) => ({ ...attack, count })) : attacks;
}
