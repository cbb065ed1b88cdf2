import { refuse } from "../foundry/refusal";

export function requireGM(user: User.Implementation = game.user): void {
  if (!user.isGM) refuse("gmOnly");
}

export function requireOwner(actor: Actor.Implementation, user: User.Implementation = game.user): void {
  if (!actor.testUserPermission(user, "OWNER")) refuse("notOwner", { name: actor });
}
