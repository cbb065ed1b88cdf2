import { capitalised, riderOf } from "../../actions/import/monster";
import { noticeText } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import type { StatBlock } from "../../importers";
import { completeMonster, type CompleteAttack } from "../../importers/stat-block/complete";

/** The preview says these beside the default that takes their place. */
const SHOWN_AS_DEFAULTS = /^paste\.no[A-Z]/;

function attackView(attack: CompleteAttack, printed: boolean) {
  const rider = riderOf(attack);
  const remarks = [
    attack.assumed && t(printed ? "Paste.monster.assumedDamage" : "Paste.monster.assumedAttack"),
    rider &&
      attack.save &&
      t("Paste.monster.rider", { save: t(`Save.${attack.save}`), status: t(`Status.${rider}`) }),
  ];
  return {
    name: capitalised(attack.name),
    count: attack.count > 1 ? attack.count : 0,
    damage: attack.damage ?? t("Paste.monster.noDamage"),
    kind: attack.natural ? t("Paste.monster.natural") : t(`WeaponKind.${attack.kind}`),
    note: attack.note,
    remarks: remarks.filter(Boolean),
  };
}

/** The monster that a block would make, with a note beside every default. */
export function monsterPreview(block: StatBlock, styleChosen: boolean) {
  const monster = completeMonster(block);
  const figure = (
    key: "hitDice" | "ac" | "movement" | "morale",
    assumed: "default" | "fromHp" = "default",
  ) => ({
    key,
    value: monster[key] === 0.5 ? "½" : monster[key],
    note: block[key] === null ? t(`Paste.monster.${assumed}`) : "",
  });
  const rolled = monster.hpFormula.includes("d");
  const tokens = t(rolled ? "Paste.monster.tokensRoll" : "Paste.monster.tokensKeep", {
    dice: monster.hpFormula,
  });
  const traits = (["undead", "mindless", "special"] as const).filter((trait) => block[trait]);
  return {
    style: t(styleChosen ? "Paste.monster.chosen" : "Paste.monster.guessed", {
      style: t(`Paste.style.${block.style}`),
    }),
    figures: [
      figure("ac"),
      figure("hitDice", block.hp ? "fromHp" : "default"),
      { key: "hp", value: monster.hp, note: tokens },
      figure("movement"),
      figure("morale"),
    ],
    attacks: monster.attacks.map((attack) => attackView(attack, block.attacks.length > 0)),
    traits: [
      ...traits.map((trait) => t(`Paste.monster.${trait}`)),
      ...(block.numberAppearing ? [t("Paste.monster.appearing", { number: block.numberAppearing })] : []),
    ],
    details: block.details,
    description: block.description.length > 400 ? `${block.description.slice(0, 399)}…` : block.description,
    notices: block.notices.filter(({ code }) => !SHOWN_AS_DEFAULTS.test(code)).map(noticeText),
  };
}
