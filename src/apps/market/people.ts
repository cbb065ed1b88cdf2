import { nameOf } from "../../foundry/creatures";
import { isCharacter, type Character, type Creature } from "../../models/kinds";

/** The party, and any other character whose name this user may see. The living come first. */
export function knownCharacters(): Character[] {
  const rank = ({ system, hasPlayerOwner }: Character) =>
    Number(system.life.dead) * 2 + Number(!hasPlayerOwner);
  return game.actors.contents
    .flatMap((actor) => (isCharacter(actor) && (actor.hasPlayerOwner || actor.visible) ? [actor] : []))
    .toSorted((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
}

export function optionsOf(actors: readonly Creature[], chosen?: Creature) {
  return actors.map((actor) => ({ uuid: actor.uuid, name: nameOf(actor), chosen: actor === chosen }));
}

/** Gives a function that says whether the list, a name in it or who owns whom has changed since it was last called. */
export function watchCharacters(): () => boolean {
  const list = () =>
    JSON.stringify(knownCharacters().map((actor) => [actor.uuid, actor.name, actor.isOwner]));
  let last = list();
  return () => last !== (last = list());
}
