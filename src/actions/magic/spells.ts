import { ask } from "../../foundry/ask";
import { gmIds } from "../../foundry/chat";
import { isHidden, nameOf, requireCreature, targeted } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { spanText, t } from "../../foundry/text";
import { chosenMode } from "../../foundry/versions";
import { can, isItem, itemsOf, type Creature } from "../../models/kinds";
import { abilitiesOf } from "../../rules/character/capabilities";
import { regainSeconds } from "../../rules/magic/casting";
import { clericReach } from "../../rules/character/classes";
import { alter } from "../../rules/life/arms";
import { whyCannotAttack, whyHelpless } from "../../rules/combat/obstacles";
import { SECONDS, spanInHours, type Span } from "../../rules/common/time";
import { postCard, RollCard } from "../rolls/roll-card";
import { casterFor, type CastOptions, type Spell } from "./cast";
import { inRollQueue } from "../rolls/roll-queue";
import { actUpkeep, bearerOf, refuseIf } from "../rolls/options";
import { workSpell } from "./spell-effects";
import { defineRequest, requireOwner } from "../../writer/requests";
import { transact } from "../../writer/transact";

export function regainSpan(actor: Creature, spell: Spell): Span {
  return spanInHours(regainSeconds(casterFor(actor, spell), spell.system.powerLevel));
}

const requestRegain = defineRequest(
  "regain",
  { actor: "", item: "", secret: false },
  async (asked, { user }) => {
    const actor = requireCreature(asked.actor);
    requireOwner(actor, user);
    const spell = actor.items.get(asked.item);
    if (!isItem(spell, "spell")) refuse("itemGone");
    let wasLost = false;
    await transact(actor, (ledger) => {
      refuseIf(actor, whyHelpless(ledger.body, ledger.body.conditions));
      wasLost = spell.system.lost;
      alter(ledger, asked.item, { lost: false });
    });
    if (!wasLost) return;
    const span = regainSpan(actor, spell);
    const card = {
      title: spell.name,
      img: spell.img ?? "",
      outcome: { key: "regained", text: t("Cast.regained"), tone: "good" as const },
      passages: [
        {
          heading: "",
          text: t(`Cast.regain.${casterFor(actor, spell)}`, { name: nameOf(actor), time: spanText(span) }),
          secret: false,
        },
      ],
      seconds: span.length * SECONDS[span.unit],
    };
    const isSecret = asked.secret || isHidden(actor) || (can(actor, "hideNumbers") && !actor.hasPlayerOwner);
    const whisper = isSecret ? [...new Set([...gmIds(), user.id ?? ""])] : [];
    await postCard("notice", actor, card, { audience: { whisper, blind: false } });
  },
);

/** Study for a Mage, repentance for a Cleric. */
export function regainSpell(spell: Spell): Promise<void> {
  return requestRegain({
    actor: bearerOf(spell).uuid,
    item: spell.id ?? "",
    secret: chosenMode() !== "public",
  });
}

/** Whether a dropped spell may go on the sheet. A GM is asked whether to overrule class and reach. */
export async function admitSpell(actor: Creature, spell: Spell): Promise<boolean> {
  const { key, caster, powerLevel, tiers } = spell.system;
  const reach = clericReach(actor.system.stats.level);
  const words = { name: nameOf(actor), what: spell.name, caster: t(`Caster.${caster}`), powerLevel, reach };
  // A renamed spell is still the same one. A copy that the GM has rewritten keeps its key, and is not.
  const isSame = ({ name, system }: Spell) =>
    name === spell.name || (!!key && system.key === key && system.tiers.success.text === tiers.success.text);
  if (itemsOf(actor, "spell").some(isSame)) refuse("spellKnown", words);
  const abilities = abilitiesOf(actor.type);
  if (abilities.anySpell) return true;
  const fault =
    abilities.caster !== caster
      ? "wrongClass"
      : abilities.grantedSpells && powerLevel > reach
        ? "beyondReach"
        : null;
  if (!fault) return true;
  if (!game.user.isGM) refuse(fault, words);
  const answers: ["grant" | "cancel", string][] = [
    ["grant", t("Ask.grant")],
    ["cancel", t("Ask.cancel")],
  ];
  return (await ask(t("Ask.grantTitle"), t(`Refusal.${fault}`, words), answers)) === "grant";
}

/** A plain success in anyone's hands, with no roll. It is used up. */
export async function useScroll(
  scroll: Item.OfType<"scroll">,
  options: Omit<CastOptions, "circumstances"> = {},
) {
  const actor = bearerOf(scroll);
  const targets = [...new Set(options.targets ?? targeted())];
  return inRollQueue(actor, async () => {
    const { quantity, casterLevel, form } = scroll.system;
    refuseIf(actor, whyCannotAttack(actor.system.vitals, actor.system.conditions));
    if (quantity < 1 || !actor.items.has(scroll.id ?? ""))
      refuse("noneLeft", { name: nameOf(actor), what: scroll.name });
    const card = new RollCard(actor, options.mode);
    await workSpell(card, scroll, {
      tier: "success",
      level: casterLevel,
      targets,
    });
    card.row(actor, actUpkeep(actor), { automatic: true });
    await (quantity > 1 ? scroll.update({ system: { quantity: quantity - 1 } }) : scroll.delete());
    const heading = { title: scroll.name, subtitle: t(`ScrollForm.${form}`), img: scroll.img ?? "" };
    return card.post("cast", heading, "success", t("Cast.usedUp"), "good");
  });
}
