import { nameOf, requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import type { Creature } from "../../models/kinds";
import { abilitiesOf } from "../../rules/character/capabilities";
import { isCountable, MOST_AT_ONCE, priceOf, wareId } from "../../rules/economy/services";
import { requestPurchase, type Order } from "./buy";
import { deliver, knows, paymentOf, type Delivered, type Sale } from "./delivery";
import { itemFrom } from "../inventory/stacks";
import { counted } from "../inventory/hand-over";
import { inertHtml } from "../../foundry/inert-html";
import { moneyText } from "./money";
import { hasDealt, requireFunds, requirePurse, shiftMoney } from "./purse";
import { offerIn } from "./offer";
import { inQueue } from "../../writer/queue";
import { requireOwner, type Asker } from "../../writer/requests";

function check({ offer, ware, payer, receiver, count, price }: Sale): void {
  const words = { name: nameOf(receiver), what: ware.name };
  const most = isCountable(ware) ? MOST_AT_ONCE : 1;
  if (offer.closed) refuse("trade.closed", { vendor: offer.name });
  if (!Number.isInteger(count) || count < 1 || count > most) refuse("trade.badOrder", { most });
  const asked = priceOf(ware, offer.terms, count);
  if (price !== asked) refuse("trade.priceChanged", { ...words, price: moneyText(asked) });
  if (receiver.system.life.dead) refuse("trade.dead", words);
  if (ware.kind === "copy" && !abilitiesOf(receiver.type).spellbook) refuse("trade.magesOnly", words);
  if (ware.kind === "copy" && knows(receiver, ware)) refuse("spellKnown", words);
  if (!receiver.isOwner) refuse("needsGM");
  requireFunds(payer, price);
}

function hasReceived(receiver: Creature, deal: string): boolean {
  return receiver.system.books.applied.includes(deal) || !!itemFrom(receiver, deal);
}

async function postReceipt(sale: Sale, { what, img, note, rolls }: Delivered): Promise<void> {
  const { deal, offer, ware, payer, receiver, count, price } = sale;
  // The request itself has the deal's id. Turned round, it gives one that a second GM would choose too.
  const _id = [...deal].reverse().join("");
  if (game.messages.has(_id)) return;
  const words = { payer: nameOf(payer), receiver: nameOf(receiver), what: counted(what, count) };
  const story = t(payer === receiver ? "Receipt.forSelf" : "Receipt.forFriend", words);
  const system = {
    deal,
    payer: payer.uuid,
    receiver: receiver.uuid,
    isCasting: ware.kind === "casting",
    count,
    paid: hasDealt(payer, paymentOf(deal)) ? price : 0,
    vendor:
      offer.trade === "shop" ? offer.name : t("Receipt.caster", { vendor: offer.name, level: offer.level }),
    what: words.what,
    img,
    story,
    note,
    dice: rolls.map(({ formula, total }) => `${formula} = ${total}`).join("; "),
  };
  const data = { _id, type: "receipt" as const, content: `<p>${inertHtml(story)}</p>`, rolls, system };
  await ChatMessage.implementation.create({ ...data, speaker: { alias: offer.name } }, { keepId: true });
}

/** A sale that was paid for is finished on the terms of that moment, or else the money goes back. */
export function sell(order: Order, { user, cause: deal }: Asker): Promise<void> {
  return inQueue([order.payer, order.receiver], async () => {
    const payer = requirePurse(order.payer);
    requireOwner(payer, user);
    const isPaid = () => hasDealt(payer, paymentOf(deal));
    let receiver: Creature | undefined;
    try {
      receiver = requireCreature(order.receiver);
      const offer = offerIn(game.messages.get(order.offer)) ?? refuse("trade.noOffer");
      const ware = offer.wares.find((each) => wareId(each) === order.ware) ?? refuse("trade.notOffered");
      const sale = { ...order, deal, user, offer, ware, payer, receiver };
      if (!isPaid() && !hasReceived(receiver, deal)) check(sale);
      await postReceipt(sale, await deliver(sale));
    } catch (error) {
      if (isPaid() && !(receiver && hasReceived(receiver, deal)))
        await shiftMoney(payer, order.price, `${deal}.back`);
      throw error;
    }
  });
}

export interface BuyOptions {
  /** By default, the payer. */
  receiver?: Actor.Implementation;
  count?: number;
  /** Asks for a spell as a scroll or another blessed object, and not as a casting. */
  form?: string;
}

/** Buys by key or name at the price now asked, for macros. */
export async function buy(
  message: ChatMessage.Implementation,
  what: string,
  payer: Actor.Implementation,
  { receiver = payer, count = 1, form }: BuyOptions = {},
): Promise<void> {
  const offer = offerIn(message) ?? refuse("trade.noOffer");
  const wanted = String(what).trim().toLowerCase();
  const ware =
    offer.wares.find(
      ({ kind, key, name }) => [key, name.toLowerCase()].includes(wanted) && (!form || kind === "scroll"),
    ) ?? refuse("trade.notOffered");
  const order = { offer: message.id ?? "", ware: wareId(ware), count, form: form ?? "scroll" };
  await requestPurchase({
    ...order,
    payer: payer.uuid,
    receiver: receiver.uuid,
    price: priceOf(ware, offer.terms, count),
  });
}
