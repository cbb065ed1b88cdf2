import { advance } from "./level-up";
import { addDueSpells } from "./granted-spells";
import { requireCreature } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { isCharacter, type Character } from "../../models/kinds";
import { MAX_LEVEL, xpForLevel } from "../../rules/character/classes";
import { inQueue } from "../../writer/queue";
import { defineRequest, requireOwner } from "../../writer/requests";

export function requireCharacter(
  actor: Actor.Implementation | undefined,
  user: User.Implementation = game.user,
): Character {
  if (!isCharacter(actor)) refuse("charactersOnly");
  requireOwner(actor, user);
  return actor;
}

export function isLevelDue(actor: Actor.Implementation): boolean {
  if (!isCharacter(actor)) return false;
  const { level, xp, life } = actor.system;
  return level < MAX_LEVEL && !life.dead && xp >= xpForLevel(actor.type, level + 1);
}

const requestLevel = defineRequest("level", { actor: "", level: 0 }, ({ actor, level }, { user }) =>
  inQueue([actor], () => advance(requireCharacter(requireCreature(actor), user), level, user)),
);

/** The request names the level to reach, so asking twice gives it once. A GM needs no XP. */
export function levelUp(actor: Actor.Implementation): Promise<void> {
  const { uuid, system } = requireCharacter(actor);
  return reachLevel(uuid, system.toObject().level + 1);
}

export function reachLevel(actor: string, level: number): Promise<void> {
  return requestLevel({ actor, level });
}

const requestSpells = defineRequest("grantSpells", { actor: "" }, ({ actor }, { user }) =>
  inQueue([actor], () => addDueSpells(requireCharacter(requireCreature(actor), user))),
);

/** Gives a caster whichever of the spells that come with their class and level they lack. */
export function grantSpells(actor: Actor.Implementation): Promise<void> {
  return requestSpells({ actor: requireCharacter(actor).uuid });
}
