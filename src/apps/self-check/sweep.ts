import { inQueue } from "../../writer/queue";
import { everyone } from "../../foundry/creatures";
import { leftovers, runnerOf } from "./flag";

/** One that has not begun, with nobody in it, asks nothing about the bleeding and offers no XP. */
async function removeCombat(combat: Combat.Implementation): Promise<void> {
  await combat.update({ round: 0, turn: null });
  const ids = [...combat.combatants.keys()];
  if (ids.length) await combat.deleteEmbeddedDocuments("Combatant", ids);
  await combat.delete();
}

/** Removes what these GMs' checks made. One document that will not go does not keep the others. */
export function sweep(fits: (runner: string) => boolean): Promise<void> {
  return inQueue(["selfCheck"], async () => {
    const faults: unknown[] = [];
    const each = async <Thing>(things: Thing[], remove: (thing: Thing) => Promise<unknown>) => {
      for (const thing of things) await remove(thing).catch((fault: unknown) => faults.push(fault));
    };
    const busy = everyone().filter((actor) => runnerOf(actor) && fits(runnerOf(actor)));
    await each(leftovers(fits).combats, removeCombat);
    // Whatever is being written to them comes first, since it may post one more card.
    await inQueue(
      busy.map(({ uuid }) => uuid),
      async () => {
        await each(leftovers(fits).scenes, (scene) => scene.delete());
        await each(leftovers(fits).actors, (actor) => actor.delete());
      },
    );
    await each(leftovers(fits).messages, (message) => message.delete());
    if (faults.length) throw faults[0];
  });
}
