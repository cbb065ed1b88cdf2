import { sketchedHazard } from "../../actions/hazards/find";
import { callForRoll } from "../../actions/rolls/call-for-roll";
import { rollSave, rollSkill } from "../../actions/rolls/checks";
import type { RollOptions } from "../../actions/rolls/options";
import { selected } from "../../foundry/creatures";
import { attempt, refuse } from "../../foundry/refusal";
import { signed, t } from "../../foundry/text";
import { isCharacter, isCreature, type Creature } from "../../models/kinds";
import { requireInteger } from "../../rules/common/field-input";
import { SAVES, SKILLS } from "../../rules/common/vocabulary";
import { readDamageWords, readLeadingKey, readModifier } from "../../rules/hazards/link-words";
import { useHazard } from "../hazards/use";
import { askForCheck } from "../shared/dialogs/rolls";
import { damageLabel } from "./harm";
import type { Link } from "./kinds";

type RollFor = (actor: Creature, options: RollOptions) => Promise<unknown>;

/** Their selected tokens, or else a player's own character. */
function rollers(): Creature[] {
  const chosen = selected().filter(({ isOwner }) => isOwner);
  if (chosen.length || game.user.isGM) return chosen;
  const owned = game.actors.contents.filter((actor) => actor.isOwner && isCharacter(actor));
  const own = game.user.character ?? (owned.length === 1 ? owned[0] : undefined);
  return isCreature(own) ? [own] : [];
}

/** A GM with nobody selected puts the link in the chat, for the players to press. */
function checkLink(written: string, name: string, modifier: number, icon: string, roll: RollFor): Link {
  return {
    label: modifier ? `${name} ${signed(modifier)}` : name,
    icon,
    async use({ shiftKey }) {
      const actors = rollers();
      if (!actors.length) {
        if (!game.user.isGM) refuse("nobodyToRoll");
        await callForRoll(modifier ? `${written} ${signed(modifier)}` : written);
      }
      for (const actor of actors) {
        const options = shiftKey ? await askForCheck(actor, name) : {};
        if (!options) return;
        await attempt(() => roll(actor, { ...options, modifier: modifier + (options.modifier ?? 0) }));
      }
    },
  };
}

/** `breath`, `poison -2`, or `breath 2d6 fire half`, which is a hazard. */
export function saveLink(words: string): Link {
  const { key, rest } = readLeadingKey(words, SAVES) ?? refuse("linkNeedsSave", { saves: SAVES.join(", ") });
  const save = t(`Save.${key}`);
  const modifier = readModifier(rest);
  if (modifier !== null)
    return checkLink(`save ${key}`, t("Link.save", { save }), modifier, "gz-icon-dodging", (actor, options) =>
      rollSave(actor, key, options),
    );
  const harm = readDamageWords(rest);
  const hazard = sketchedHazard({ ...harm, save: key });
  const label = t(harm.onSave === "half" ? "Link.saveHalf" : "Link.saveOr", {
    save,
    damage: damageLabel(harm),
  });
  return { label, icon: "gz-icon-dodging", gmOnly: true, use: () => useHazard(hazard) };
}

/** `search`, or `open doors -1`. */
export function skillLink(words: string): Link {
  const skills = SKILLS.filter((skill) => skill !== "sneakAttack");
  const { key, rest } =
    readLeadingKey(words, skills) ??
    refuse("linkNeedsSkill", { skills: skills.map((skill) => t(`Skill.${skill}`)).join(", ") });
  const modifier = readModifier(rest) ?? requireInteger(rest, -99, 99);
  const icon = "gz-icon-perspective-dice-six-faces-one";
  return checkLink(`skill ${key}`, t(`Skill.${key}`), modifier, icon, (actor, options) =>
    rollSkill(actor, key, options),
  );
}
