import { audienceFor } from "../../foundry/chat";
import { isHidden, nameOf, requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { t, tUnchecked } from "../../foundry/text";
import { can, isItem, itemsOf, type Creature } from "../../models/kinds";
import { secondsBurned } from "../../rules/expedition/lights";
import { postCard } from "../rolls/roll-card";
import { burnLeft, type Gear } from "./gear";
import { inQueue } from "../../writer/queue";
import { requireOwner } from "../../writer/requests";

/** The stacks of what a lantern burns. A torch has none: it burns itself. */
export function fuelFor(actor: Creature, { system: { light } }: Gear): Gear[] {
  return itemsOf(actor, "gear").filter(
    ({ system }) => !!light.fuel && system.key === light.fuel && system.quantity > 0,
  );
}

function burning(actor: Creature): Gear[] {
  return itemsOf(actor, "gear").filter(({ system }) => system.litAt !== null);
}

/** Each lit lantern needs a flask of its own. */
function lacksFuel(actor: Creature, item: Gear): boolean {
  const { fuel } = item.system.light;
  const flasks = fuelFor(actor, item).reduce((sum, { system }) => sum + system.quantity, 0);
  const others = burning(actor).filter((each) => each !== item && each.system.light.fuel === fuel);
  return !!fuel && flasks <= others.length;
}

function putOut(item: Gear) {
  return item.update({ system: { litAt: null, burned: secondsBurned(item.system, game.time.worldTime) } });
}

async function tell(actor: Creature, item: Gear, key: string, left = 0): Promise<void> {
  const text = tUnchecked(`Light.${key}`, { name: nameOf(actor), what: item.name, left });
  const card = {
    title: item.name,
    img: item.img ?? "",
    outcome: { key: "lightOut", text: t("Light.out"), tone: "bad" as const },
    passages: [{ heading: "", text, secret: false }],
  };
  const isSecret = isHidden(actor) || (can(actor, "hideNumbers") && !actor.hasPlayerOwner);
  await postCard("notice", actor, card, { audience: audienceFor(isSecret ? "gm" : "public") });
}

/** The light goes out in the first write, so that nothing can be used up twice. */
async function burnOut(actor: Creature, item: Gear): Promise<void> {
  const out = { litAt: null, burned: 0 };
  if (!item.system.light.fuel) {
    const quantity = item.system.quantity - 1;
    await (quantity > 0 ? item.update({ system: { ...out, quantity } }) : item.delete());
    return tell(actor, item, "burnedDown", quantity);
  }
  const flasks = fuelFor(actor, item);
  const left = flasks.reduce((sum, { system }) => sum + system.quantity, 0) - 1;
  await item.update({ system: out });
  const [flask] = flasks;
  if (!flask) return tell(actor, item, "noFuel");
  const quantity = flask.system.quantity - 1;
  await (quantity > 0 ? flask.update({ system: { quantity } }) : flask.delete());
  await tell(actor, item, "ranDry", left);
}

/** `burnDown` for a caller that already holds the actor's place in the queue. */
export async function burnDownNow(actor: Creature): Promise<void> {
  for (const item of burning(actor)) {
    if (!actor.items.has(item.id ?? "")) continue;
    if (item.system.quantity < 1) await item.update({ system: { litAt: null, burned: 0 } });
    else if (burnLeft(item) === 0) await burnOut(actor, item);
    else if (lacksFuel(actor, item)) {
      await putOut(item);
      await tell(actor, item, "noFuel");
    }
  }
}

export function burnDown(actor: Creature): Promise<void> {
  return inQueue([actor.uuid], () => burnDownNow(actor));
}

export function setLight(asked: { actor: string; item: string; lit: boolean }, user: User.Implementation) {
  return inQueue([asked.actor], async () => {
    const actor = requireCreature(asked.actor);
    requireOwner(actor, user);
    await burnDownNow(actor);
    const item = actor.items.get(asked.item);
    if (!item && !asked.lit) return;
    if (!isItem(item, "gear")) refuse("itemGone");
    if (asked.lit === (item.system.litAt !== null)) return;
    if (!asked.lit) return void (await putOut(item));
    const words = { name: nameOf(actor), what: item.name };
    if (!item.system.light.radius) refuse("trade.noLight", words);
    if (item.system.quantity < 1) refuse("noneLeft", words);
    if (lacksFuel(actor, item)) refuse("trade.noFuel", words);
    await item.update({ system: { litAt: game.time.worldTime } });
  });
}
