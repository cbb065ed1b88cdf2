import { audienceFor } from "../../foundry/chat";
import { isHidden, nameOf, publicNameOf, requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { isCarried, isItem, type CarriedItem, type Creature } from "../../models/kinds";
import { isBegun } from "../../rules/expedition/lights";
import { postCard } from "../rolls/roll-card";
import { clearIfEmpty, itemFrom, parcelOf, receive, shows, take } from "./stacks";
import { burnDownNow, fuelFor } from "./lights";
import { inQueue } from "../../writer/queue";
import { requireOwner, type Asker } from "../../writer/requests";

interface Handing {
  giver: string;
  item: string;
  receiver: string;
  count: number;
  /** How many the asker saw. Of two who ask at once, the second has seen a stack that is no more. */
  of: number;
}

export function counted(name: string, count: number): string {
  return count === 1 ? name : t("Trade.counted", { name, count });
}

/** Only a GM's own moves among monsters and the unseen are kept from the table. */
export async function tellOfGift(giver: Creature, receiver: Creature, what: string, img: string) {
  const isSecret =
    isHidden(giver) || isHidden(receiver) || !(giver.hasPlayerOwner || receiver.hasPlayerOwner);
  const named = isSecret ? nameOf : publicNameOf;
  const text = t("Trade.handed", { giver: named(giver), receiver: named(receiver), what });
  const card = { title: what, img, passages: [{ heading: "", text, secret: false }] };
  await postCard("notice", giver, card, { audience: audienceFor(isSecret ? "gm" : "public") });
}

function check(giver: Creature, item: CarriedItem, { count, of }: Handing): void {
  const { quantity } = item.system;
  const words = { name: nameOf(giver), what: item.name, quantity };
  if (isItem(item, "weapon") && item.system.natural) refuse("trade.notPortable", words);
  if (isItem(item, "weapon") && item.system.dropped) refuse("dropped", words);
  if (quantity < 1) refuse("noneLeft", words);
  if (quantity !== of) refuse("trade.stackChanged", words);
  if (!Number.isInteger(count) || count < 1 || count > quantity) refuse("trade.badCount", words);
}

async function move(item: CarriedItem, receiver: Creature, count: number, deal: string): Promise<void> {
  await take(item, count, deal);
  await receive(receiver, parcelOf(item, count, item.system.quantity < 1), deal);
}

/** A lantern that has been filled takes the flask that it is burning with it. */
async function moveFuel(giver: Creature, item: CarriedItem, receiver: Creature, deal: string) {
  if (!isItem(item, "gear") || item.system.quantity > 0 || !isBegun(item.system)) return;
  const flask = itemFrom(giver, deal) ?? (itemFrom(receiver, deal) ? undefined : fuelFor(giver, item)[0]);
  if (!isCarried(flask)) return;
  await move(flask, receiver, 1, deal);
  await clearIfEmpty(flask);
}

export async function transfer(asked: Handing, { user, cause }: Asker): Promise<void> {
  await inQueue([asked.giver, asked.receiver], async () => {
    const [giver, receiver] = [requireCreature(asked.giver), requireCreature(asked.receiver)];
    requireOwner(giver, user);
    if (giver === receiver) return;
    if (!receiver.isOwner) refuse("needsGM");
    const item = giver.items.get(asked.item);
    if (!item) return void (itemFrom(receiver, cause) ?? refuse("trade.notHeld", { name: nameOf(giver) }));
    if (!isCarried(item)) refuse("trade.notPortable", { what: item.name });
    // An effect works on whoever holds it, and may do anything to them.
    if (item.effects.size && !receiver.testUserPermission(user, "OWNER"))
      refuse("effectNeedsGM", { what: item.name });
    if (!shows(item, cause)) check(giver, item, asked);
    await move(item, receiver, asked.count, cause);
    await moveFuel(giver, item, receiver, `${cause}.fuel`);
    await clearIfEmpty(item);
    await tellOfGift(giver, receiver, counted(item.name, asked.count), item.img ?? "");
    await burnDownNow(giver);
  });
}
