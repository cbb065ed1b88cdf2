import { inertHtml } from "../../foundry/inert-html";
import { itemByKey } from "../../foundry/packs";
import { refuse } from "../../foundry/refusal";
import { completeMonster, type CompleteAttack } from "../../importers/stat-block/complete";
import type { StatBlock } from "../../importers/stat-block/parse";
import { requireGM } from "../../writer/permissions";

/** Few games print ranges, locks or reloading, so a missile takes them from the like weapon of ours. */
const MISSILES: [CompleteAttack["kind"], RegExp, string][] = [
  ["bow", /long/i, "long-bow"],
  ["bow", /./, "short-bow"],
  ["crossbow", /heavy|arbalest/i, "heavy-crossbow"],
  ["crossbow", /./, "light-crossbow"],
  ["sling", /./, "sling"],
  ["firearm", /pistol/i, "flintlock-pistol"],
  ["firearm", /musket/i, "matchlock-musket"],
  ["firearm", /./, "matchlock-arquebus"],
];

const ICONS: [RegExp, string][] = [
  [/bite|fang|jaw/i, "systems/grizzled/icons/fangs.svg"],
  [/claw|talon/i, "systems/grizzled/icons/claws.svg"],
  [/sting/i, "systems/grizzled/icons/scorpion-tail.svg"],
  [/tail/i, "systems/grizzled/icons/reptile-tail.svg"],
  [/touch/i, "systems/grizzled/icons/evil-hand.svg"],
  [/gaze|stare/i, "systems/grizzled/icons/evil-eyes.svg"],
];

function iconFor({ name, natural }: CompleteAttack): string {
  if (!natural) return "systems/grizzled/icons/broadsword.svg";
  return ICONS.find(([pattern]) => pattern.test(name))?.[1] ?? "systems/grizzled/icons/fist.svg";
}

export const capitalised = (text: string): string => text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());

/** What a failed save leaves on the victim. Games differ on what it then does, so that is the GM's to say. */
export function riderOf({ save, name, note }: CompleteAttack): "held" | "diseased" | "poisoned" | null {
  if (save === "paralysis") return "held";
  if (save !== "poison") return null;
  return /poison|venom/i.test(`${name} ${note}`) ? "poisoned" : "diseased";
}

async function weaponData(attack: CompleteAttack): Promise<Item.CreateData> {
  const { name, kind, natural } = attack;
  const key = MISSILES.find(([each, pattern]) => each === kind && pattern.test(name))?.[2];
  const model = key ? (await itemByKey("equipment", key)).toObject() : null;
  const status = riderOf(attack);
  return {
    name: capitalised(name),
    type: "weapon",
    img: model?.img ?? iconFor(attack),
    system: {
      load: natural ? "none" : "item",
      ...model?.system,
      key: "",
      description: attack.note && `<p>${inertHtml(attack.note)}</p>`,
      kind,
      natural,
      equipped: true,
      damage: attack.damage ?? "",
      count: attack.count,
      save: attack.save ?? "",
      effects: status ? [{ kind: "condition", status, onSave: "negates" }] : [],
    },
  };
}

/** Makes a monster from a stat block. The pasted text is for the GM's eyes, so all of it goes in the notes. */
export async function importMonster(block: StatBlock, name: string, pasted: string) {
  requireGM();
  const { hitDice, hpFormula, hp, ac, movement, morale, attacks } = completeMonster(block);
  const { undead, mindless, special } = block;
  const actor = await Actor.implementation.create({
    name,
    type: "monster",
    system: {
      hitDice,
      hpFormula,
      hp: { value: hp, max: hp },
      baseAc: ac,
      speed: movement,
      morale,
      undead,
      mindless,
      special,
      numberAppearing: block.numberAppearing ?? "",
      notes: `<p>${inertHtml(pasted)}</p>`,
    },
    items: await Promise.all(attacks.map(weaponData)),
  });
  return actor ?? refuse("failed");
}
