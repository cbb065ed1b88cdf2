import { askForAttack, askForCast, askForCheck } from "./dialogs/rolls";
import { attack } from "../../actions/combat/attack";
import { cast, needsPatient } from "../../actions/magic/cast";
import { firstAid, rollAbility, rollKnack, rollSave, rollSkill } from "../../actions/rolls/checks";
import type { RollOptions } from "../../actions/rolls/options";
import { useScroll } from "../../actions/magic/spells";
import { targeted } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { can, isItem, type Creature } from "../../models/kinds";
import type { Grip } from "../../rules/combat/attack";
import { isOneOf, SAVES, SCORES, SKILLS } from "../../rules/common/vocabulary";

/** What a click on a weapon, spell or scroll does. `ask` is Shift: it opens the dialog first. */
export async function useItem(item: Item.Implementation, ask = false, grip?: Grip) {
  if (isItem(item, "scroll")) return useScroll(item);
  if (isItem(item, "weapon")) {
    const options = ask ? await askForAttack(item, grip) : { grip };
    return options ? attack(item, options) : undefined;
  }
  if (!isItem(item, "spell")) refuse("notUsable", { what: item.name });
  const options = ask || needsPatient(item) ? await askForCast(item) : {};
  return options ? cast(item, options) : undefined;
}

async function withOptions<Result>(
  actor: Creature,
  title: string,
  ask: boolean,
  roll: (options: RollOptions) => Promise<Result>,
) {
  const options = ask ? await askForCheck(actor, title) : {};
  return options ? roll(options) : undefined;
}

/** What a click on a score, a save or a skill does. First Aid goes to the targeted friend, if there is one. */
export async function useCheck(actor: Creature, key: string, ask = false) {
  if (isOneOf(SCORES, key))
    return withOptions(actor, t(`ScoreName.${key}`), ask, (options) => rollAbility(actor, key, options));
  if (isOneOf(SAVES, key))
    return withOptions(actor, t(`Save.${key}`), ask, (options) => rollSave(actor, key, options));
  if (!isOneOf(SKILLS, key)) refuse("noSuchRoll", { what: key });
  const patient =
    key === "firstAid" &&
    targeted().find((each) => each !== actor && each.system.state !== "dead" && can(each, "standWithParty"));
  return withOptions(actor, t(`Skill.${key}`), ask, (options) =>
    patient ? firstAid(actor, patient, options) : rollSkill(actor, key, options),
  );
}

export function useKnack(actor: Creature, knack: { name: string; chance: number }, ask = false) {
  return withOptions(actor, knack.name, ask, (options) => rollKnack(actor, knack, options));
}
