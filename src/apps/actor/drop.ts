import { takeItem } from "../../actions/inventory/take-item";
import { objectionTo } from "../../actions/magic/spells";
import { t } from "../../foundry/text";
import { isItem, type Creature } from "../../models/kinds";
import { ask } from "../shared/dialogs/ask";

/** Puts a dropped item on a sheet. The GM is asked before overruling a caster's class or reach. */
export async function dropItem(
  actor: Creature,
  item: Item.Implementation,
): Promise<Item.Implementation | null> {
  const objection = game.user.isGM && isItem(item, "spell") && objectionTo(actor, item);
  const answers: ["grant" | "cancel", string][] = [
    ["grant", t("Ask.grant")],
    ["cancel", t("Ask.cancel")],
  ];
  if (objection && (await ask(t("Ask.grantTitle"), objection, answers)) !== "grant") return null;
  return takeItem(actor, item);
}
