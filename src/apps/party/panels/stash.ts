import { membersOf } from "../../../actions/party/parties";
import { giveMoney, moneyText, requirePurse } from "../../../actions/trade/purse";
import { refuse } from "../../../foundry/refusal";
import { t } from "../../../foundry/text";
import { isCarried, type Party } from "../../../models/kinds";
import { encumbrance, itemsOfLoad } from "../../../rules/character/encumbrance";
import { itemAt } from "../../actor/controls/sheet-actions";
import { part } from "../../actor/parts";
import { carriedView } from "../../actor/views/gear";
import { inOrder } from "../../actor/views/shared";
import { askToGiveMoney, askToHandOver } from "../../market/giving";
import { askForm } from "../../shared/dialogs/form";
import type { Panel } from "../panel";

function stashView(party: Party) {
  const things = inOrder(party.items.contents.filter(isCarried));
  const load = encumbrance(
    things.map(({ system: { load, quantity, bundle } }) => ({ load, quantity, bundle, worn: null })),
    0,
  );
  const { carried, banked } = party.system.toObject().money;
  return {
    // Nothing in the stash is worn or lit.
    things: things.map((item) => ({ ...carriedView(item), equip: false, light: null })),
    count: itemsOfLoad(load),
    carried: moneyText(carried),
    banked: moneyText(banked),
  };
}

export const panels: Panel[] = [
  {
    name: "stash",
    tab: "stash",
    order: 10,
    partials: part("gear", "carried").templates,
    view: stashView,
    controls: {
      give: (party, control) => askToHandOver(itemAt(party, control)),
      takeMoney: (party) => askToGiveMoney(party),
      addMoney: (party) => askToAddMoney(party),
    },
  },
];

async function askToAddMoney(party: Party): Promise<void> {
  const givers = membersOf(party).filter(({ isOwner, system }) => isOwner && system.money.carried > 0);
  if (!givers.length) refuse("party.noMoney");
  const context = {
    givers: givers.map(({ uuid, name, system }) => ({ uuid, name, purse: moneyText(system.money.carried) })),
  };
  const question = { title: t("Stash.putIn"), template: "party/add-money", context, submit: t("Trade.give") };
  await askForm(question, (form) =>
    giveMoney(requirePurse(String(form.get("giver"))), party, String(form.get("sum"))),
  );
}
