import { nameOf } from "../../foundry/creatures";
import { Dice } from "../../foundry/dice";
import { documentAt } from "../../foundry/packs";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { isCarried, isItem, itemsOf, type Character, type Creature } from "../../models/kinds";
import { rollEffects } from "../../rules/effects/effects";
import { isHealing, isHelpful } from "../../rules/effects/kinds";
import { isDead } from "../../rules/life/body";
import { carryOut } from "../../rules/life/carry-out";
import { rollSave } from "../../rules/life/death";
import { NEEDS_SAVE, type Ware } from "../../rules/economy/services";
import { isOneOf, SCROLL_FORMS } from "../../rules/common/vocabulary";
import type { Spell } from "../magic/cast";
import { parcelOf, receive } from "../inventory/stacks";
import { moneyText } from "./money";
import { shiftMoney } from "./purse";
import type { Offer } from "./offer";
import { spellOf } from "./catalogue";
import { scrollData } from "../magic/scrolls";
import { runLedger } from "../../writer/transact";

export const BLESSED_FORMS = SCROLL_FORMS.filter((form) => form !== "potion");

export interface Sale {
  deal: string;
  user: User.Implementation;
  offer: Offer;
  ware: Ware;
  payer: Character;
  receiver: Creature;
  count: number;
  form: string;
  price: number;
}

/** What the receipt shows. */
export interface Delivered {
  what: string;
  img: string;
  note: string;
  rolls: Roll[];
}

export function paymentOf(deal: string): string {
  return `${deal}.paid`;
}

async function pay({ payer, price, deal }: Sale): Promise<void> {
  if (price) await shiftMoney(payer, -price, paymentOf(deal));
}

/** The gear or spell that a ware is made from. Only a service that names no spell has none. */
async function sourceOf(ware: Ware): Promise<Item.Implementation | undefined> {
  const item = await documentAt(ware.uuid);
  if (!(item instanceof Item.implementation)) return refuse("trade.wareGone", { what: ware.name });
  if (!isItem(item, "service")) return item;
  const key = item.system.spell;
  return (await spellOf(item)) ?? (key ? refuse("trade.noSpell", { what: ware.name, key }) : undefined);
}

export function knows(actor: Creature, { key, name }: Pick<Ware, "key" | "name">): boolean {
  return itemsOf(actor, "spell").some((known) =>
    key && known.system.key ? known.system.key === key : known.name === name,
  );
}

function dataFor(source: Item.Implementation | undefined, sale: Sale): Item.CreateData {
  const { ware, count, form, offer } = sale;
  if (isCarried(source)) return parcelOf(source, count);
  if (!isItem(source, "spell")) {
    const { name, img, price } = ware;
    return { type: "gear", name, img, system: { price, quantity: count, load: "none" } };
  }
  if (ware.kind === "copy")
    return { ...source.toObject(), system: { ...source.system.toObject(), lost: false } };
  const blessed = isOneOf(BLESSED_FORMS, form)
    ? form
    : refuse("noSuchForm", { forms: BLESSED_FORMS.join(", ") });
  const data = scrollData(source, {
    form: ware.kind === "potion" ? "potion" : blessed,
    casterLevel: offer.level,
  });
  return { ...data, system: { ...data.system, price: ware.price, quantity: count } };
}

async function deliverThing(sale: Sale, source: Item.Implementation | undefined): Promise<Delivered> {
  const data = dataFor(source, sale);
  await pay(sale);
  await receive(sale.receiver, data, sale.deal);
  return { what: data.name, img: data.img ?? "", note: "", rolls: [] };
}

/** The rules run before any money moves, so a casting that they refuse costs nothing. */
async function deliverCasting(sale: Sale, spell: Spell | undefined): Promise<Delivered> {
  const { deal, offer, ware, payer, receiver, price, user } = sale;
  const words = { name: nameOf(receiver), what: ware.name };
  const dice = new Dice(false);
  const tier = spell?.system.tiers.success;
  await runLedger(receiver, async (ledger) => {
    const from = { vendor: offer.name, what: ware.name, price: moneyText(price) };
    if (!ledger.claim(deal, t(price ? "Receipt.bought" : "Receipt.given", from))) return;
    if (isDead(ledger.body)) refuse("trade.dead", words);
    const effects = await rollEffects(tier?.effects ?? [], dice.roller({ level: offer.level }), spell?.name);
    if (!effects.every(isHelpful) && !receiver.testUserPermission(user, "OWNER")) refuse("harmNeedsGM");
    const works = !NEEDS_SAVE.includes(spell?.system.key ?? "") || (await rollSave(ledger, "magic", "save"));
    if (works) await carryOut(ledger, effects);
    const didNothing = !ledger.latest(({ cause }) => cause === deal);
    if (didNothing && effects.some(isHealing)) refuse("trade.nothingToCure", words);
    // The save that comes with tending may kill.
    if (isDead(ledger.body)) return;
    await pay(sale);
    // The ledger read these books before the payment was written into them.
    if (price && payer === receiver) ledger.claim(paymentOf(deal));
  });
  return { what: ware.name, img: ware.img, note: tier?.text ?? ware.note, rolls: dice.rolls };
}

/** Takes the money and hands over what was bought. The caller holds both actors' queues. */
export async function deliver(sale: Sale): Promise<Delivered> {
  const source = await sourceOf(sale.ware);
  return sale.ware.kind === "casting"
    ? deliverCasting(sale, isItem(source, "spell") ? source : undefined)
    : deliverThing(sale, source);
}
