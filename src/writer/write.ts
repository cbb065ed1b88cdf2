import type { Creature } from "../models/kinds";
import type { Body } from "../rules/life/body";
import { differing, listChanges } from "../rules/life/change";
import type { Books } from "../rules/life/ledger";
import type { SourcedAffliction } from "./body";
import { finishItemWrites, type ItemWrite } from "./items";

interface State {
  body: Body;
  books: Books;
}

function stored({ body, books }: State) {
  const { hp, life, repeats, acted, conditions, xp, scores, pending, scars } = body;
  return { hp: { value: hp }, life, repeats, acted, conditions, xp, scores, pending, scars, books };
}

/** The fields of `after` whose contents are new. */
function updated<Shape extends object>(before: Shape, after: Shape): Partial<Shape> {
  const fields = differing(after, before);
  for (const key in fields)
    if (JSON.stringify(before[key]) === JSON.stringify(after[key])) fields[key] = undefined;
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Shape>;
}

function itemData(affliction: SourcedAffliction): Item.CreateData {
  const { id, name, type, source, takenAt, endsAt, region, side, fatal, regrowth } = affliction;
  const wound = type === "injury" ? { region, side, fatal, regrowth } : {};
  return {
    ...source,
    _id: id,
    name,
    type,
    folder: null,
    system: { ...source?.system, takenAt, endsAt, ...wound },
  };
}

function itemUpdates<Entry extends { id: string }>(before: readonly Entry[], after: readonly Entry[]) {
  const earlier = new Map(before.map((entry) => [entry.id, entry]));
  return after.flatMap((entry) => {
    const was = earlier.get(entry.id);
    const system = was && was !== entry ? updated(was, entry) : {};
    return Object.keys(system).length ? [{ _id: entry.id, system }] : [];
  });
}

function itemWrites(actor: Creature, before: Body, after: Body): ItemWrite[] {
  const changes = listChanges("afflictions", before.afflictions, after.afflictions);
  const added = after.afflictions.filter(({ id }) =>
    changes.some((change) => change.id === id && !change.was),
  );
  const mark = `${actor.uuid}.${foundry.utils.randomID()}`;
  const write = (action: ItemWrite["action"], id: string, data: object = {}) => ({
    mark,
    action,
    id,
    data: { ...data },
  });
  return [
    ...[
      ...itemUpdates(before.belongings, after.belongings),
      ...itemUpdates(before.afflictions, after.afflictions),
    ].map(({ _id, system }) => write("update", _id, system)),
    ...changes.filter(({ index }) => index !== undefined).map(({ id }) => write("delete", id)),
    ...added.map((affliction) => write("create", affliction.id, itemData(affliction))),
  ];
}

/**
 * Writes only what changed: one update of the actor, then its items. That update lists what the items are
 * owed, so a writer who drops out in between loses nothing. Gives the items that are new.
 */
export async function writeBody(
  actor: Creature,
  before: State,
  after: State,
): Promise<Item.Implementation[]> {
  const system = updated(stored(before), stored(after));
  const owed = itemWrites(actor, before.body, after.body);
  if (owed.length) await actor.update({ system: { ...system, books: { ...after.books, owed } } });
  else if (Object.keys(system).length) await actor.update({ system });
  return finishItemWrites(actor);
}
