import { Dice } from "../../foundry/dice";
import { isMonster } from "../../models/kinds";
import { inWriterQueue } from "../../writer/queue";

/** A d8 for each whole Hit Die, and a d4 for part of one. */
function diceFor(hitDice: number): string {
  return (
    [hitDice >= 1 && `${Math.floor(hitDice)}d8`, hitDice % 1 && "1d4"].filter(Boolean).join(" + ") || "1"
  );
}

/**
 * Gives a new unlinked monster token HP and a life of its own. It waits until the token is saved, because
 * versions 13 and 14 write to an unsaved token's actor in different ways.
 */
export async function rollHpFor(token: TokenDocument.Implementation): Promise<void> {
  const { actor } = token;
  if (token.actorLink || !isMonster(actor) || !actor.isOwner) return;
  await inWriterQueue(async () => {
    const { hp, hpFormula, hitDice, state, stats } = actor.system;
    const isCopy = foundry.utils.hasProperty(token.toObject(), "delta.system.hp");
    if (isCopy && (hp.value < hp.max || state === "dead")) return;
    const roll = new Dice(false).roller({ level: stats.level });
    const max = Math.max(1, await roll(hpFormula || diceFor(hitDice)));
    const fromEffects = hp.max - actor.system.toObject().hp.max;
    const system = {
      hp: { value: Math.max(1, max + fromEffects), max },
      life: { dead: false, cause: "" },
    };
    // What a token does not store follows the world actor, so this is written even where the two agree.
    await actor.update({ system }, { diff: false });
  });
}
