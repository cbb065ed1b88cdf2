import type { Creature } from "../../models/kinds";
import type { Body } from "../../rules/life/body";
import { differing, listChanges } from "../../rules/life/change";
import type { Books } from "../../rules/life/ledger";
import type { SourcedAffliction } from "./body";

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

/** Writes only what changed: one update of the actor, then its items. Gives the items that are new. */
export async function writeBody(
  actor: Creature,
  before: State,
  after: State,
): Promise<Item.Implementation[]> {
  const system = updated(stored(before), stored(after));
  if (Object.keys(system).length) await actor.update({ system });

  const updates = [
    ...itemUpdates(before.body.belongings, after.body.belongings),
    ...itemUpdates(before.body.afflictions, after.body.afflictions),
  ].filter(({ _id }) => actor.items.has(_id));
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);

  const changes = listChanges("afflictions", before.body.afflictions, after.body.afflictions);
  const removed = changes
    .filter(({ id, index }) => index !== undefined && actor.items.has(id))
    .map(({ id }) => id);
  if (removed.length) await actor.deleteEmbeddedDocuments("Item", removed);

  const added = after.body.afflictions.filter(({ id }) =>
    changes.some((change) => change.id === id && !change.was),
  );
  if (!added.length) return [];
  return (await actor.createEmbeddedDocuments("Item", added.map(itemData), { keepId: true })) ?? [];
}
