import { transfer } from "./hand-over";
import { burnDown, setLight } from "./lights";
import { everyone } from "../../foundry/creatures";
import { leads } from "../../foundry/leading-tab";
import { attempt } from "../../foundry/refusal";
import { itemsOf, type Creature } from "../../models/kinds";
import { secondsLeft } from "../../rules/expedition/lights";
import { bearerOf } from "../rolls/options";
import { defineRequest } from "../../writer/requests";

export type Gear = Item.OfType<"gear">;

const requestHandOver = defineRequest(
  "handOver",
  { giver: "", item: "", receiver: "", count: 0, of: 0 },
  (asked, asker) => transfer(asked, asker),
);

/** Moves some of an item, by default all, to another creature. To its own bearer, it does nothing. */
export async function handOver(item: Item.Implementation, receiver: Actor.Implementation, quantity?: number) {
  const of = Number(foundry.utils.getProperty(item, "system.quantity") ?? 0);
  const [giver, count] = [bearerOf(item).uuid, quantity ?? of];
  await requestHandOver({ giver, item: item.id ?? "", receiver: receiver.uuid, count, of });
}

const requestLight = defineRequest("light", { actor: "", item: "", lit: true }, (asked, { user }) =>
  setLight(asked, user),
);

/** Lights a torch, candle or lantern, or puts it out. */
export async function toggleLight(item: Gear): Promise<void> {
  await requestLight({ actor: bearerOf(item).uuid, item: item.id ?? "", lit: item.system.litAt === null });
}

/** The seconds left in the present torch or flask; Infinity for a light that has no burning time. */
export function burnLeft(item: Gear): number {
  return secondsLeft(item.system, game.time.worldTime);
}

function bearsFlame(actor: Creature): boolean {
  return itemsOf(actor, "gear").some(({ system }) => system.litAt !== null);
}

/** Puts out whatever has burned down. Only the active GM does. */
export async function settleLights(): Promise<void> {
  const bearers = game.ready && leads() ? everyone().filter(bearsFlame) : [];
  await Promise.all(bearers.map((actor) => attempt(() => burnDown(actor))));
}
