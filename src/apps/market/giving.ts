import { handOver } from "../../actions/inventory/hand-over";
import { bearerOf } from "../../actions/rolls/options";
import { giveMoney, moneyText, requirePurse } from "../../actions/trade/purse";
import { requireCreature, targeted } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { can, isCarried, type Creature } from "../../models/kinds";
import { requireOwner } from "../../writer/permissions";
import { askForm, wholeIn } from "../shared/dialogs/form";
import { knownCharacters, optionsOf } from "./people";

/** Whoever is targeted comes first. */
function receiversFor(giver: Creature, fits: (actor: Creature) => boolean = () => true) {
  const others = [...new Set([...targeted(), ...knownCharacters()])].filter(
    (actor) => actor !== giver && fits(actor),
  );
  return others.length ? optionsOf(others) : refuse("trade.nobody");
}

const TEMPLATE = "shared/dialogs/giving";

export async function askToHandOver(item: Item.Implementation): Promise<void> {
  const giver = bearerOf(item);
  requireOwner(giver);
  if (!isCarried(item)) refuse("trade.notPortable", { what: item.name });
  const { quantity } = item.system;
  if (quantity < 1) refuse("noneLeft", { name: giver, what: item.name });
  const question = {
    title: t("Trade.handOverTitle", { what: item.name }),
    template: TEMPLATE,
    context: { receivers: receiversFor(giver), quantity: quantity > 1 ? quantity : 0 },
    submit: t("Trade.handOver"),
  };
  await askForm(question, (form) =>
    handOver(item, requireCreature(String(form.get("receiver"))), quantity > 1 ? wholeIn(form, "count") : 1),
  );
}

export async function askToGiveMoney(actor: Actor.Implementation): Promise<void> {
  const giver = requirePurse(actor.uuid);
  requireOwner(giver);
  const question = {
    title: t("Trade.giveTitle"),
    template: TEMPLATE,
    context: {
      receivers: receiversFor(giver, (each) => can(each, "keepPurse")),
      purse: moneyText(giver.system.money.carried),
    },
    submit: t("Trade.give"),
  };
  await askForm(question, (form) =>
    giveMoney(giver, requireCreature(String(form.get("receiver"))), String(form.get("sum"))),
  );
}
