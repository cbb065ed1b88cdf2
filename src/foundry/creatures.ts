import { isCreature, type Creature } from "../models/kinds";
import { refuse } from "./refusal";
import { t } from "./text";

/** A world actor or an unlinked token's, by a UUID that anyone may have written. */
export function creatureAt(uuid: string): Creature | undefined {
  const [kind = "", id = "", , tokenId = ""] = uuid.split(".");
  const actor = kind === "Scene" ? game.scenes.get(id)?.tokens.get(tokenId)?.actor : game.actors.get(id);
  return isCreature(actor) && actor.uuid === uuid ? actor : undefined;
}

export function requireCreature(uuid: string): Creature {
  return creatureAt(uuid) ?? refuse("actorGone");
}

/** An unlinked token's name tells it from its fellows. */
export function nameOf(actor: Actor.Implementation): string {
  return actor.token?.name ?? actor.name;
}

/** The tokens that are this very actor. Core's list also holds unsaved copies, such as the preview of a drag. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens({ linked: true });
  return tokens.filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
}

/** The writer may be looking at another scene than the players are. */
function tokensInPlay(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  return tokensOf(actor).filter(({ parent }) => parent?.active || parent === canvas.scene);
}

/** A player's own character is no secret, wherever their token is. */
export function isHidden(actor: Actor.Implementation): boolean {
  const tokens = actor.hasPlayerOwner ? [] : tokensInPlay(actor);
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}

/** The name to put where players may read it. They know the GM's creatures by their tokens. */
export function publicNameOf(actor: Actor.Implementation): string {
  if (isHidden(actor)) return t("Card.unseen");
  return (!actor.hasPlayerOwner && tokensInPlay(actor).find(({ hidden }) => !hidden)?.name) || nameOf(actor);
}

function creaturesOf(tokens: Iterable<{ actor: Actor.Implementation | null }>): Creature[] {
  return [...new Set([...tokens].map(({ actor }) => actor))].filter(isCreature);
}

export function targeted(): Creature[] {
  return creaturesOf(game.user.targets);
}

export function selected(): Creature[] {
  return creaturesOf(canvas.tokens?.controlled ?? []);
}

export function creaturesIn(combat: Combat.Implementation): Creature[] {
  return creaturesOf(combat.combatants);
}

/** Everyone whom time can touch. Unlinked tokens on other scenes catch up when their scene is next seen. */
export function everyone(): Creature[] {
  return creaturesOf([
    ...game.actors.map((actor) => ({ actor })),
    ...game.combats.contents.flatMap((combat) => combat.combatants.contents),
    ...(game.scenes.active?.tokens ?? []),
    ...(canvas.scene?.tokens ?? []),
  ]);
}
