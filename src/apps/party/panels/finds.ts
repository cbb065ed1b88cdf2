import { shareOf } from "../../../actions/hirelings/service";
import { counted } from "../../../actions/inventory/hand-over";
import { membersOf } from "../../../actions/party/parties";
import { sharersAmong, xpText } from "../../../actions/party/share";
import { moneyText } from "../../../actions/trade/purse";
import {
  countFind,
  findsOf,
  reachSafety,
  strikeFind,
  uncountedOf,
  worthOfFinds,
} from "../../../actions/treasure/finds";
import { xpWorthOf } from "../../../actions/treasure/hoard";
import { lootSlain } from "../../../actions/treasure/loot";
import { placeHoard, rollHoard } from "../../../actions/treasure/roll-hoard";
import { nameOf } from "../../../foundry/appearance";
import type { Party } from "../../../models/kinds";
import { evenShares, treasureXp } from "../../../rules/economy/shares";
import { dataOf } from "../../shared/controls";
import type { Panel } from "../panel";
import { fieldIn } from "../tools";

function findsView(party: Party) {
  const finds = findsOf(party);
  const xp = treasureXp(worthOfFinds(finds));
  const sharers = sharersAmong(membersOf(party));
  const shares = evenShares(
    xp,
    sharers.map(({ system }) => system.toObject().xp),
    sharers.map(shareOf),
  );
  return {
    list: finds.map((find) => ({ ...find, worth: moneyText(find.pence) })),
    xp: xp ? xpText(xp) : "",
    shares: sharers.map((each, index) => `${nameOf(each)} ${xpText(shares[index] ?? 0)}`).join(" · "),
    uncounted: (game.user.isGM ? uncountedOf(party) : []).map((item) => {
      const { uuid, name, img, actor, system } = item;
      const pence = xpWorthOf(item) * system.quantity;
      return {
        uuid,
        img,
        what: counted(name, system.quantity),
        holder: actor?.name,
        pence,
        worth: moneyText(pence),
      };
    }),
  };
}

export const panels: Panel[] = [
  {
    name: "hoards",
    tab: "treasure",
    order: 20,
    gmOnly: true,
    view: () => ({}),
    controls: {
      rollHoard: (_party, control) => rollHoard(fieldIn(control.closest("fieldset"), "worth").value),
      emptyHoard: () => placeHoard({ coin: 0, things: [] }),
      lootSlain: () => lootSlain(),
    },
  },
  {
    name: "finds",
    tab: "treasure",
    order: 10,
    view: findsView,
    controls: {
      reachSafety: (party) => reachSafety(party),
      strikeFind: ({ uuid }, control) => strikeFind({ party: uuid, find: dataOf(control, "find") }),
      countFind: ({ uuid }, control) =>
        countFind({
          party: uuid,
          item: dataOf(control, "valuable"),
          pence: Number(dataOf(control, "pence")),
        }),
    },
  },
];
