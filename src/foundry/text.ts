import type { Term } from "../rules/common/sums";
import type { KeyIn, Phrase, TextKey } from "../rules/common/text-keys";
import { spanPhrase, type Span } from "../rules/common/time";
import { languageOf, numberFormat, worded, type Words } from "../rules/common/wording";

export type { KeyIn, TextKey, Words };

/** Plain text from the language file, under `GRIZZLED.`. */
export function t(key: TextKey, data?: Words): string {
  return tUnchecked(key, data);
}

/** For a key that the compiler cannot know: one that was stored, or that a template gives. */
export function tUnchecked(key: string, data?: Words): string {
  return worded(game.i18n, key, data);
}

export function hasText(key: string): key is TextKey {
  return game.i18n.has(`GRIZZLED.${key}`);
}

function wordsFor(value: NonNullable<Phrase["data"]>[string]): string | number {
  if (typeof value !== "object") return value;
  if (Array.isArray(value))
    return game.i18n.getListFormatter({ type: "disjunction" }).format(value.map(phraseText));
  return "names" in value ? listText(value.names) : phraseText(value);
}

export function phraseText({ key, data = {} }: Phrase): string {
  return t(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, wordsFor(value)])));
}

/** Joins names in the user's language: "A, B, C", or in the long style "A, B, and C". */
export function listText(names: Iterable<string>, style: "narrow" | "long" = "narrow"): string {
  return game.i18n.getListFormatter({ style }).format(names);
}

/** Stored text that is either a name or one of our own keys. */
export function localizeIfKey(text: string): string {
  return text.startsWith("GRIZZLED.") && game.i18n.has(text) ? game.i18n.localize(text) : text;
}

/** With a true minus sign. */
export function numberText(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value < 0 ? numberText(value) : `+${value}`;
}

export function termLabel({ key, name }: Term): string {
  return name ? localizeIfKey(name) : key && t(key);
}

export function spanText(span: Span): string {
  return phraseText(spanPhrase(span));
}

export function percent(chance: number): string {
  return (Math.round(chance * 100) / 100).toLocaleString(languageOf(game.i18n), { style: "percent" });
}

/** With its thousands marked. */
export function groupedText(value: number): string {
  return numberFormat(game.i18n).format(value);
}

/** A label as it stands inside a sentence: in small letters, unless the language gives every noun a capital. */
export function midSentence(label: string): string {
  const language = languageOf(game.i18n);
  return /^(?:de|lb)\b/.test(language) ? label : label.toLocaleLowerCase(language);
}

export function escaped(text: string): string {
  return foundry.utils.escapeHTML(text);
}

/** Made once, since a roll on a table reads every row. */
let inertDocument: Document | undefined;

/** The words in stored HTML, with a link to a document as its label. Parsing runs none of it. */
export function plainText(html: string, { secrets = true } = {}): string {
  const { body } = (inertDocument ??= document.implementation.createHTMLDocument());
  body.innerHTML = html.replace(/<(?:br|\/p|\/li|\/div)\b/gi, " $&");
  const unseen = secrets ? "style, script" : "style, script, .secret:not(.revealed)";
  for (const element of body.querySelectorAll(unseen)) element.remove();
  return body.textContent
    .replace(/@UUID\[[^\]]*\](?:\{([^}]*)\})?/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}
