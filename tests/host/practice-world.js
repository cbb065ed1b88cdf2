import { createActor, createToken } from "./client/set-up.js";

const worn = (from) => ({ from, system: { equipped: true } });
const several = (from, quantity) => ({ from, system: { quantity } });
const KIT = ["backpack", "waterskin", several("rations", 3)];

const character = ([str, dex, con, int, wis, cha], level, xp, hp, more) => ({
  scores: { str, dex, con, int, wis, cha },
  level,
  xp,
  hp: { value: hp, max: hp },
  money: { carried: 900 },
  ...more,
});

const PARTY = [
  {
    name: "Brannoch Tull",
    type: "fighter",
    system: character([16, 12, 14, 9, 10, 11], 3, 4000, 20, { prowess: { attack: 1, damage: 1, ac: 1 } }),
    items: [
      "sergeant",
      worn("sword"),
      worn("shield"),
      worn("chain-armour"),
      "flintlock-pistol",
      several("powder-and-shot", 12),
      ...KIT,
    ],
  },
  {
    name: "Ysolde Marrow",
    type: "mage",
    system: character([8, 13, 9, 16, 12, 11], 2, 2250, 7),
    items: [
      "astrologer",
      worn("dagger"),
      "spellbook",
      "read-magic",
      "detect-magic",
      "light",
      "elf-shot",
      "charm-person",
      "flash-in-the-pan",
      ...KIT,
    ],
  },
  {
    name: "Sister Agnes Crake",
    type: "cleric",
    system: character([12, 9, 13, 10, 16, 13], 2, 1750, 11, { god: "The Unconquered Sun" }),
    items: [
      "midwife",
      worn("mace"),
      worn("leather-armour"),
      "wooden-holy-symbol",
      "cure-wounds",
      "cure-light-wounds",
      "bless",
      "turn-undead",
      "bandages",
      ...KIT,
    ],
  },
  {
    name: "Nib Fletcher",
    type: "specialist",
    system: character([10, 16, 11, 13, 9, 12], 2, 1500, 9, {
      skillPoints: { stealth: 2, search: 1, tinker: 1, firstAid: 2 },
    }),
    items: [
      "housebreaker",
      worn("short-sword"),
      worn("leather-armour"),
      "short-bow",
      several("arrows", 20),
      "specialists-kit",
      several("torch", 3),
      "tinderbox",
      ...KIT,
    ],
  },
];

const square = (column, row) => ({ column, row });
const PARTY_SQUARES = [square(5, 4), square(2, 5), square(4, 6), square(3, 3)];
const MONSTERS = {
  bandit: [square(8, 3), square(8, 5), square(10, 4)],
  wolf: [square(9, 7)],
  skeleton: [square(11, 1), square(12, 2)],
};

const WELCOME = `<p><strong>Bandits hold the crossroads.</strong></p>
<p>Press <strong>Begin Combat</strong>. Point at a foe and press T to target it, then click a weapon in the tracker. Double-click a token for its sheet and its spells.</p>
<p>"Play as" shows what a player sees. The rules are under Compendia.</p>`;

/** Runs on the GM's page when the practice table is first opened. */
export async function seedPracticeWorld() {
  const folder = async (name) => (await Folder.create({ name, type: "Actor" })).id;
  const [party, foes] = [await folder("The party"), await folder("Monsters")];
  const fighting = [];
  for (const [at, data] of PARTY.entries()) {
    const owners = [game.users.players[at].id];
    const actor = await createActor({ ...data, owners, folder: party, ownership: { default: 1 } });
    fighting.push(await createToken(actor, PARTY_SQUARES[at]));
  }
  for (const [from, squares] of Object.entries(MONSTERS)) {
    const actor = await createActor({ from, folder: foes });
    for (const [at, place] of squares.entries()) {
      const token = await createToken(actor, {
        ...place,
        name: squares.length > 1 ? `${actor.name} ${at + 1}` : actor.name,
      });
      if (from === "bandit") fighting.push(token);
    }
  }
  await TokenDocument.implementation.createCombatants(fighting);
  await ChatMessage.create({ content: WELCOME, speaker: { alias: "Practice table" } });
}
