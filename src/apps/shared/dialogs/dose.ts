import { takesPoison, useDose } from "../../../actions/inventory/doses";
import { t } from "../../../foundry/text";
import { itemsAtHand } from "../../../models/items/containers";
import { ask } from "./ask";

/** Asks where a dose of poison goes, and spends it. */
export async function askAndDose(actor: Actor.Implementation, dose: Item.Implementation): Promise<void> {
  const weapons = itemsAtHand(actor, "weapon").filter((each) => takesPoison(each) && !each.system.coating);
  const answer = await ask(t("Dose.title", { what: dose.name }), t("Dose.question"), [
    ...weapons.map(({ id, name }): [string, string] => [id ?? "", name]),
    ["cup", t("Dose.cup")],
  ]);
  if (answer)
    await useDose(
      dose,
      weapons.find(({ id }) => id === answer),
    );
}
