import { grantSpells } from "../actions/creation/granted-spells";
import { attempt } from "../foundry/refusal";
import { isCharacter, itemsOf } from "../models/kinds";
import { abilitiesOf } from "../rules/character/capabilities";

/** For casters made without the window, and levels typed on the sheet. Whoever made the change asks. */
export function listenForLevels(): void {
  const levelBefore = new WeakMap<object, number>();
  const grant = (actor: Actor.Implementation) => void (!actor.pack && attempt(() => grantSpells(actor)));
  Hooks.on("createActor", (actor, _options, userId) => {
    if (userId === game.user.id && abilitiesOf(actor.type).caster && !itemsOf(actor, "spell").length)
      grant(actor);
  });
  Hooks.on("preUpdateActor", (actor) => {
    if (isCharacter(actor)) levelBefore.set(actor, actor.system.level);
  });
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    const level = Number(foundry.utils.getProperty(changed, "system.level"));
    if (
      userId === game.user.id &&
      abilitiesOf(actor.type).grantedSpells &&
      level > (levelBefore.get(actor) ?? 0)
    )
      grant(actor);
  });
}
