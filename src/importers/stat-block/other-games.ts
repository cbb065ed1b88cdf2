/** What gives away a game whose numbers mean something else than ours, or than any that we convert. */
const SIGNS: [game: string, sign: RegExp][] = [
  ["Cairn", /\b\d+\s?HP,\s(?:\d\sArmou?r,\s)?\d+\s(?:STR|DEX|WIL)\b/i],
  ["Into the Odd or Mausritter", /\bWIL\s\d+|\b\d+\sWIL\b|\bSTR\s\d+,\s(?:DEX\s\d+,\s)?\d+\s?hp\b/],
  [
    "the third edition of D&D, or Pathfinder",
    /\btouch\s\d+,\sflat-?\s?footed\s\d|\bbase\satt?(?:ac)?k\s?(?:\/\s?grapple|\+\d)|\bCMD\s\d|\bcreature\s-?\d+\b[^]{0,200}\bperception\s\+/i,
  ],
  ["the fourth edition of D&D", /\bbloodied\s\d|\bfortitude\s\d+[,;]\sreflex\s\d/i],
  [
    "the fifth edition of D&D",
    /\b(?:melee|ranged)\s(?:(?:weapon|spell)\sattack|attack\sroll):|\b(?:challenge|CR):?\s[\d/]+\s\((?:[\d,]+\sXP|XP\s\d)|\bpassive\sperception\s\d/i,
  ],
  ["13th Age", /\bPD\s\d+\b[^]{0,30}\bMD\s\d/],
  ["Mörk Borg", /\bHP:?\s\d+,?\s+Morale:?\s(?:\d+|-)[^]{0,40}(?:\s-\s?d[246]\b|\bNo\sarmou?r\b(?!:))/],
  ["Knave", /\bLVL\s\d[^]{0,200}\bMRL\s\d/],
  [
    "Castles & Crusades",
    /\bsaves?:\s(?:P|M|[PM],\s?[PM])\s*(?:$|\n|[;,]|INT\b)|\bprimary\sattributes\sare\b/i,
  ],
  ["Dungeon World", /\b\d+\sHP\b[^]{0,20}\b\d\sArmor\b[^]{0,600}\bInstinct:/],
  ["Troika!", /\bSKILL:?\s\d+,?\s+STAMINA:?\s\d/i],
  ["Warhammer", /\bWS\b[\s\d,:;|]{1,8}BS\b/],
  ["Savage Worlds", /\bParry:?\s\d+[^]{0,12}\bToughness:?\s\d/],
  ["RuneQuest or Call of Cthulhu", /\bSIZ\b[^]{0,60}\bPOW\b/],
];

/** As in `Marsh Troll (for Pathfinder)`. */
const NAMED =
  /(?:\(|\bfor\s)(5e|(?:D&D\s)?5th\sedition|3\.5e?|pathfinder|cairn|knave|mörk\sborg|mausritter|troika|gurps)\b/i;

export function otherGameOf(text: string): string | undefined {
  return SIGNS.find(([, sign]) => sign.test(text))?.[0] ?? NAMED.exec(text.slice(0, 80))?.[1];
}
