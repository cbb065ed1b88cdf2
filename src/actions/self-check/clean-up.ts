import { inQueue, inWriterQueue } from "../../writer/queue";
import { countOf, temporaryDocuments } from "./temporary";

/** A combat that has not begun, with nobody in it, asks nothing about the bleeding and offers no XP. */
async function removeCombat(combat: Combat.Implementation): Promise<void> {
  await combat.update({ round: 0, turn: null });
  const ids = [...combat.combatants.keys()];
  if (ids.length) await combat.deleteEmbeddedDocuments("Combatant", ids);
  await combat.delete();
}

/** Removes what these GMs' checks made. A failed deletion does not stop the rest. */
export function removeTemporary(fits: (runner: string) => boolean): Promise<void> {
  return inQueue(["selfCheck"], async () => {
    const faults: unknown[] = [];
    const each = async <Thing>(things: Thing[], remove: (thing: Thing) => Promise<unknown>) => {
      for (const thing of things) await remove(thing).catch((fault: unknown) => faults.push(fault));
    };
    await each(temporaryDocuments(fits).combats, removeCombat);
    // Whatever is being written to them comes first, since it may post one more card.
    await inWriterQueue(async () => {
      await each(temporaryDocuments(fits).scenes, (scene) => scene.delete());
      await each(temporaryDocuments(fits).actors, (actor) => actor.delete());
    });
    await each(temporaryDocuments(fits).messages, (message) => message.delete());
    if (faults.length) throw faults[0];
  });
}

/** Clears up after a check whose GM has left, or has just come back from a reload. */
export async function removeAbandoned(reloaded: boolean): Promise<void> {
  const isOver = (runner: string) => !game.users.get(runner)?.active || (reloaded && runner === game.user.id);
  if (game.user.isActiveGM && countOf(temporaryDocuments(isOver))) await removeTemporary(isOver);
}
