import { escaped } from "./text";

/**
 * Pasted text as HTML that shows it and does nothing. Every enricher, such as `[[1d6]]` or `@UUID[…]`, needs
 * a `[` hard against the character before it, so an unseen word joiner parts them. That outlasts the editor.
 */
export function inertHtml(text: string): string {
  return escaped(text.trim().replace(/(?<=\S)\[/g, "\u2060[")).replace(/\r\n?|\n/g, "<br>");
}
