import { appearanceOf, audienceAbout } from "../../foundry/appearance";
import { creatureAt, everyone, requireCreature } from "../../foundry/creatures";
import { attempt, refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { itemsAtHand } from "../../models/items/containers";
import { isItem, itemsOf, type Creature } from "../../models/kinds";
import { secondsBurned, secondsLeft } from "../../rules/expedition/lights";
import { cardData } from "../../writer/cards";
import { leads } from "../../writer/lead";
import { defineOperation } from "../../writer/operations";
import { flag, text } from "../../writer/payload";
import { requireOwner } from "../../writer/permissions";
import type { Transaction } from "../../writer/transaction";
import { bearerOf } from "../rolls/options";
import { requireAtHand } from "./reach";
import { take } from "./stacks";

export type Gear = Item.OfType<"gear">;

/** The seconds left in the present torch or flask; Infinity for a light that has no burning time. */
export function burnLeft(item: Gear): number {
  return secondsLeft(item.system, game.time.worldTime);
}

/** The stacks of what a lantern burns. A torch has none: it burns itself. */
export function fuelFor(actor: Actor.Implementation, { system: { light } }: Gear): Gear[] {
  return itemsAtHand(actor, "gear").filter(
    ({ system }) => !!light.fuel && system.key === light.fuel && system.quantity > 0,
  );
}

function flasksFor(actor: Creature, item: Gear): number {
  return fuelFor(actor, item).reduce((sum, { system }) => sum + system.quantity, 0);
}

function burning(actor: Creature): Gear[] {
  return itemsOf(actor, "gear").filter(({ system }) => system.litAt !== null);
}

/** Each lit lantern needs a flask of its own. */
function lacksFuel(actor: Creature, item: Gear): boolean {
  const { fuel } = item.system.light;
  const others = burning(actor).filter(({ id, system }) => id !== item.id && system.light.fuel === fuel);
  return !!fuel && flasksFor(actor, item) <= others.length;
}

function putOut(tx: Transaction, item: Gear): void {
  tx.update(item, { system: { litAt: null, burned: secondsBurned(item.system, tx.time) } });
}

function tell(
  tx: Transaction,
  actor: Creature,
  item: Gear,
  key: "burnedDown" | "ranDry" | "noFuel",
  left = 0,
) {
  const audience = audienceAbout(actor);
  const story = t(`Light.${key}`, { name: appearanceOf(actor, audience).name, what: item.name, left });
  const card = {
    title: item.name,
    img: item.img ?? "",
    outcome: { key: "lightOut", text: t("Light.out"), tone: "bad" as const },
    passages: [{ heading: "", text: story, secret: false }],
  };

  tx.post(cardData("notice", actor, card, { audience }));
}

function burnOut(tx: Transaction, actor: Creature, item: Gear): void {
  const bearer = tx.current(actor);
  tx.update(item, { system: { litAt: null, burned: 0 } });
  if (!item.system.light.fuel) {
    take(tx, item, 1);
    return tell(tx, actor, item, "burnedDown", item.system.quantity - 1);
  }
  const [flask] = fuelFor(bearer, item);
  if (flask) take(tx, flask, 1);
  tell(tx, actor, item, flask ? "ranDry" : "noFuel", flasksFor(bearer, item) - 1);
}

/** Puts out whatever of theirs has burned down by the transaction's time. */
export function burnDown(tx: Transaction, actor: Creature): void {
  for (const { id } of burning(tx.current(actor))) {
    const bearer = tx.current(actor);
    const item = bearer.items.get(id ?? "");
    if (!isItem(item, "gear")) continue;
    if (item.system.quantity < 1) tx.update(item, { system: { litAt: null, burned: 0 } });
    else if (secondsLeft(item.system, tx.time) === 0) burnOut(tx, actor, item);
    else if (lacksFuel(bearer, item)) {
      putOut(tx, item);
      tell(tx, actor, item, "noFuel");
    }
  }
}

const requestBurning = defineOperation("burnDown", { actor: text }, ({ actor }, tx) => {
  const bearer = creatureAt(actor);
  if (bearer) burnDown(tx, bearer);
});

/** Puts out whatever has burned down. Only the active GM does. */
export async function settleLights(): Promise<void> {
  const bearers = leads() ? everyone().filter((actor) => burning(actor).length) : [];
  await Promise.all(bearers.map(({ uuid }) => attempt(() => requestBurning({ actor: uuid }))));
}

const requestLight = defineOperation("light", { actor: text, item: text, lit: flag }, (asked, tx) => {
  const actor = requireCreature(asked.actor);
  requireOwner(actor, tx.user);
  burnDown(tx, actor);
  const bearer = tx.current(actor);
  const item = bearer.items.get(asked.item);
  if (!item && !asked.lit) return;
  if (!isItem(item, "gear")) refuse("itemGone");
  if (asked.lit === (item.system.litAt !== null)) return;
  if (!asked.lit) return putOut(tx, item);
  const words = { name: actor, what: item.name };
  requireAtHand(item);
  if (!item.system.light.radius) refuse("trade.noLight", words);
  if (item.system.quantity < 1) refuse("noneLeft", words);
  if (lacksFuel(bearer, item)) refuse("trade.noFuel", words);
  tx.update(item, { system: { litAt: tx.time } });
});

/** Lights a torch, candle or lantern, or puts it out. */
export async function toggleLight(item: Gear): Promise<void> {
  await requestLight({ actor: bearerOf(item).uuid, item: item.id ?? "", lit: item.system.litAt === null });
}
