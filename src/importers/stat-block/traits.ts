const UNDEAD_WORDS =
  "(?:skeleton|zombie|ghoul|ghast|wight|wraith|mumm(?:y|ie)|spect(?:re|er)|vampire|lich|ghost|revenant)s?";
const PEOPLE =
  "(?:warrior|soldier|archer|guard|knight|champion|lord|lady|king|queen|priest|priestess|monk|mage|sorcerer|spawn|thrall|servant|pirate|sailor|crew|horde)s?";
/** A Tiger Skeleton is a skeleton, and so is a Skeleton Archer. A Ghost Tiger is a tiger. */
const NAMED_UNDEAD = new RegExp(
  String.raw`\b${UNDEAD_WORDS}(?: ${PEOPLE})?(?=$|,| \(| (?:of|from|in) )`,
  "i",
);
const UNDEAD =
  /(?<!\b(?:turns?|turning|controls?|commands?|against|vs\.?|versus|hunts?|not|raises?|of|to)\s(?:the\s)?)\bun-?dead\b/i;
const MINDLESS = /\bmindless\b|\b(?:un|non-?)intelligent\b|\bint(?:elligence)?:?\s(?:non\b|0)/i;

/** `soundsUndead` is a beast whose name alone would make it so. */
export function readTraits(name: string, text: string) {
  const [noun = ""] = name.split(",");
  const undead = NAMED_UNDEAD.test(noun) || UNDEAD.test(text);
  const soundsUndead = !undead && new RegExp(String.raw`\b${UNDEAD_WORDS}\b`, "i").test(name);
  return { undead, soundsUndead, mindless: MINDLESS.test(text) };
}
