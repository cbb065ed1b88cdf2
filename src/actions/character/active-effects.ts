import { t } from "../../foundry/text";
import { requireGM } from "../../writer/permissions";

export function addActiveEffect(actor: Actor.Implementation) {
  requireGM();
  return ActiveEffect.implementation.create({ name: t("Entry.effect") }, { parent: actor });
}

export async function toggleActiveEffect(effect: ActiveEffect.Implementation): Promise<void> {
  requireGM();
  await effect.update({ disabled: !effect.disabled });
}

export async function deleteActiveEffect(effect: ActiveEffect.Implementation): Promise<void> {
  requireGM();
  await effect.delete();
}
