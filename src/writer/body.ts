import { documentAt, documentByKey } from "../foundry/packs";
import { plainText } from "../foundry/text";
import { entriesOf } from "../models/actors/history";
import { isAtHand } from "../models/items/containers";
import { fittingOf } from "../models/items/fitting";
import { can, isAffliction, isCharacter, isItem, type Creature } from "../models/kinds";
import type { TableRow } from "../rules/common/tables";
import type { Affliction, AfflictionType } from "../rules/life/afflictions";
import { isAilment, type Ailment } from "../rules/life/ailments";
import type { Belonging, Body } from "../rules/life/body";
import type { History } from "../rules/life/history";

/** An affliction with its item's data, so that one that is undone or healed comes back whole. */
export interface SourcedAffliction extends Affliction {
  source?: Item.CreateData;
}

function afflictionFrom(item: Item.OfType<AfflictionType>): SourcedAffliction {
  const source = item.toObject();
  const { description, ...system } = source.system;
  return {
    ...system,
    id: item.id ?? "",
    type: item.type,
    name: item.name,
    story: plainText(description),
    source,
  };
}

/** What a table row puts on a sheet: the item that it links to, or else one made of its own words. */
export async function afflictionOf(
  { name, text, uuid }: Pick<TableRow, "name" | "text" | "uuid">,
  type: AfflictionType,
): Promise<Affliction> {
  const linked = await documentAt(uuid);
  if (linked instanceof Item.implementation && isAffliction(linked)) {
    // A row with words of its own tells what happened. The item says only what follows.
    return { ...afflictionFrom(linked), ...(text && { story: text.replace(/[\p{L}\d)]$/u, "$&.") }) };
  }
  const words = name || text || game.i18n.localize(`TYPES.Item.${type}`);
  const title = words.length > 60 ? `${words.slice(0, 59)}…` : words;
  const consequence = text || (title === words ? "" : words);
  const plain = new Item.implementation({ name: title, type, system: { consequence } });
  return afflictionFrom(plain as Item.OfType<AfflictionType>);
}

export async function ailmentOf(reference: string): Promise<Ailment | undefined> {
  const item = (await documentAt(reference)) ?? (await documentByKey("afflictions", reference));
  const affliction = item instanceof Item.implementation && isAffliction(item) && afflictionFrom(item);
  return affliction && isAilment(affliction) ? affliction : undefined;
}

function belongingFrom(item: Item.Implementation): Belonging[] {
  const named = { id: item.id ?? "", name: item.name };
  if (isItem(item, "spell")) return [{ ...named, lost: item.system.lost }];
  if (isItem(item, "gear")) {
    // Nothing is shot from a dropped sack.
    const ammunition = isAtHand(item) ? item.system.ammunition : "";
    return [{ ...named, quantity: item.system.quantity, ammunition }];
  }
  const fitting = fittingOf(item);
  if (isItem(item, "armor"))
    return [{ ...named, quantity: item.system.quantity, equipped: item.system.equipped, fitting }];
  if (!isItem(item, "weapon")) return [];
  const { quantity, equipped, dropped, broken, loaded, misfired, coating, natural, ammunition } = item.system;
  return [
    {
      ...named,
      quantity,
      equipped,
      dropped,
      broken,
      loaded,
      misfired,
      coating,
      natural,
      ammunition,
      fitting,
    },
  ];
}

export function belongingsOf(actor: Creature): Belonging[] {
  return actor.items.contents.flatMap(belongingFrom);
}

/** Reads stored values, so that what an Active Effect adds is never written back. HP stops at today's maximum. */
export function readBody(actor: Creature): { body: Body; history: History } {
  const { hp, life, repeats, acted, conditions, losses, history } = actor.system.toObject();
  const character = isCharacter(actor) ? actor.system.toObject() : null;
  const wounds = can(actor, "keepScars") ? actor.system.toObject() : null;
  const body = {
    can: actor.system.vitals.can,
    hp: Math.min(hp.value, actor.system.hp.max),
    maxHp: actor.system.hp.max,
    life,
    repeats,
    acted,
    conditions,
    losses,
    xp: character?.xp ?? 0,
    scores: character?.scores ?? actor.system.facts.scores,
    pending: wounds?.pending ?? [],
    scars: wounds?.scars ?? [],
    afflictions: actor.items.contents.filter(isAffliction).map(afflictionFrom),
    belongings: belongingsOf(actor),
  };
  return { body, history: { ...history, journal: entriesOf(history, actor.token?.id ?? "") } };
}
