import { isHidden, nameOf } from "../../foundry/appearance";
import { Dice } from "../../foundry/dice";
import { requireParty } from "../../foundry/holders";
import { refuse } from "../../foundry/refusal";
import { figure, t } from "../../foundry/text";
import type { CardData } from "../../models/cards/card";
import type { Character, Party } from "../../models/kinds";
import { termsFor } from "../../rules/character/modifiers";
import { sum } from "../../rules/common/sums";
import { askAround } from "../../rules/town/asking";
import { LODGINGS } from "../../rules/town/lodging";
import { cardData } from "../../writer/cards";
import { defineOperation } from "../../writer/operations";
import { listOf, number, object, oneOf, text } from "../../writer/payload";
import { requireGM } from "../../writer/permissions";
import type { Transaction } from "../../writer/transaction";
import { foldNotices, postStepWith, requireMembers } from "../expedition/telling";
import { payWages } from "../hirelings/wages";
import { fromNow, requireOutOfCombat } from "../party/time";
import { loadCatalogue } from "../trade/catalogue";
import { offerData, plainDraft, rollUp } from "../trade/offer";
import { moneyText, shiftMoney } from "../trade/purse";
import { advanceStudy } from "./progress";
import { lodgersOf, paymentsText, reckon, totalSpent, type Booking, type Reckoning } from "./reckoning";
import { recover } from "./recovery";
import { daysText } from "./studies";

type Line = CardData["lines"][number];

const line = (key: string, words: string): Line => ({ key, text: words, figures: "", entry: "" });

/** The bank is at hand in town, so what a purse lacks is drawn from it. */
function drawOnBanks(tx: Transaction, { bill, purses }: Reckoning): void {
  for (const [id, holder] of purses) {
    const { carried, banked } = holder.system.toObject().money;
    const drawn = (bill.spent.get(id)?.all ?? 0) - carried;
    if (drawn > 0)
      tx.update(holder, { system: { money: { carried: carried + drawn, banked: banked - drawn } } });
  }
}

function lodgingLines({ bill, purses }: Reckoning): Line[] {
  return LODGINGS.toReversed().flatMap((lodging) => {
    const lodgers = bill.lodgers.flatMap((each) => (each.lodging === lodging && purses.get(each.id)) || []);
    const names = lodgers
      .filter((lodger) => !isHidden(lodger))
      .map(nameOf)
      .sort();
    return names.length
      ? [
          line(
            "lodged",
            t("Town.lodged", {
              lodging: t(`Lodging.${lodging}`),
              names: game.i18n.getListFormatter().format(names),
            }),
          ),
        ]
      : [];
  });
}

function requireAsker(party: Party, id: string): Character {
  const asker = lodgersOf(party).find((each) => each.id === id) ?? refuse("actorGone");
  return asker.system.state === "up" ? asker : refuse("town.cannotAsk", { name: asker });
}

async function seekMagician(asker: Character, days: number) {
  const modifier = sum(termsFor(asker.system.stats.modifiers, "reaction")).total;
  const { totals, isFound, isNoticed } = await askAround(new Dice(false).roller(), days, modifier);
  const words = { name: nameOf(asker), span: daysText(totals.length) };
  const secrets = [`${totals.map(figure).join(", ")}.`, ...(isNoticed ? [t("Town.noticed", words)] : [])];
  return {
    days: totals.length,
    isFound,
    line: line(isFound ? "found" : "notFound", t(isFound ? "Town.found" : "Town.notFound", words)),
    passage: { heading: t("Town.askingRolls"), text: secrets.join(" "), secret: true },
  };
}

async function magiciansOffer(): Promise<ChatMessage.CreateData> {
  const catalogue = await loadCatalogue();
  return {
    type: "offer",
    ...offerData(await rollUp(plainDraft("magician", catalogue), catalogue), catalogue),
  };
}

const STAY = {
  party: text,
  days: number,
  lodgings: listOf(object({ actor: text, lodging: oneOf(LODGINGS) })),
  asker: text,
  from: number,
};

const requestStay = defineOperation("stayInTown", STAY, async ({ from, ...booking }, tx) => {
  requireGM(tx.user);
  if (tx.time !== from) return;
  const party = requireParty(booking.party);
  const members = requireMembers(party);
  members.forEach(requireOutOfCombat);
  const planned = reckon(party, booking);
  const search = booking.asker
    ? await seekMagician(requireAsker(party, booking.asker), booking.days)
    : undefined;
  const { days, rested, halt } = await recover(tx, members, booking.days, (member) => {
    const busy = member.id === booking.asker ? search : planned.works.find(({ mage }) => mage === member);
    const lodging = planned.bill.lodgers.find(({ id }) => id === member.id)?.lodging ?? "none";
    return { busyDays: busy?.days ?? 0, lodging };
  });

  // A stay that is cut short is charged for the days that passed, in the beds that they had.
  const lodgings = planned.bill.lodgers.map(({ id, lodging }) => ({ actor: id, lodging }));
  const reckoning = halt ? reckon(party, { ...booking, days, lodgings }) : planned;
  const { bill, purses, works, troubles } = reckoning;
  const asking = search && search.days <= days ? search : undefined;
  const lines = [
    ...lodgingLines(reckoning),
    ...troubles.map((words) => line("trouble", words)),
    ...rested.map(({ key, text: words }) => line(key, words)),
  ];
  lines.push(...foldNotices(tx, members).map(({ key, text: words }) => line(key, words)));
  for (const { mage, study, days: worked } of works) {
    const story = advanceStudy(tx, mage, study, worked);
    if (!isHidden(mage)) lines.push(line("study", story));
  }

  drawOnBanks(tx, reckoning);
  lines.push(...(await payWages(tx, party, members)).lines.filter(({ key }) => key !== "spent"));
  for (const [id, holder] of purses) {
    const { all = 0, wages = 0 } = bill.spent.get(id) ?? {};
    shiftMoney(tx, holder, wages - all);
  }

  const total = totalSpent(bill);
  const isShort = troubles.length > 0 || bill.wages.some(({ isPaid }) => !isPaid);
  const card = {
    title: t("Town.title"),
    subtitle: daysText(days),
    img: "systems/grizzled/icons/tavern-sign.svg",
    outcome: {
      key: "stayed",
      text: total ? t("Town.spent", { money: moneyText(total) }) : t("Town.free"),
      tone: isShort ? ("odd" as const) : ("good" as const),
    },
    passages: [
      ...(asking ? [asking.passage] : []),
      ...(halt ? [{ heading: "", text: halt, secret: true }] : []),
    ],
    lines: [
      ...lines,
      ...(asking ? [asking.line] : []),
      ...(total ? [line("spent", paymentsText(reckoning))] : []),
    ],
  };
  const offer = asking?.isFound ? await magiciansOffer() : null;
  return postStepWith(tx, (reversal) => cardData("notice", null, { ...card, reversal }), offer);
});

/** Some days in town, with one card and one Undo. Ask `mayPassTime` first. */
export async function stayInTown(party: Party, booking: Booking): Promise<void> {
  await fromNow((from) => requestStay({ ...booking, party: party.uuid, from }));
}
