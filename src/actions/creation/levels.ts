import { refuse } from "../../foundry/refusal";
import { isCharacter, type Character } from "../../models/kinds";
import { MAX_LEVEL, xpForLevel } from "../../rules/character/classes";
import { requireOwner } from "../../writer/permissions";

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
