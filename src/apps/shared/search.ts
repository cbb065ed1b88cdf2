function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/armor/gi, "armour")
    .toLowerCase();
}

/** Whether every word typed is in the text, whatever the order, case, accents or apostrophes. */
export function isFound(typed: string, text: string): boolean {
  const searched = plain(text);
  return plain(typed)
    .split(/[\s-]+/)
    .every((word) => searched.includes(word));
}
