import { refuse } from "../../foundry/refusal";
import { isStatusId } from "../../foundry/statuses";
import { typeChange } from "../../foundry/versions";
import { CharacterModel, type CharacterSchema } from "../../models/actors/character";
import type { Character } from "../../models/kinds";
import { CLASSES, isOneOf, type CharacterClass } from "../../rules/common/vocabulary";
import { isBlank } from "./creation";

export interface CharacterData {
  name: string;
  type: CharacterClass;
  system: foundry.data.fields.SchemaField.CreateData<CharacterSchema>;
  items: Item.CreateData[];
}

function portraitOf(type: CharacterClass): string {
  return Actor.implementation.getDefaultArtwork({ name: type, type }).img;
}

/** A picture that somebody chose stays. */
function pictureFor(type: CharacterClass, current: string | null | undefined): string {
  return !current || CLASSES.some((each) => portraitOf(each) === current) ? portraitOf(type) : current;
}

async function renameTokens(actor: Character, type: CharacterClass): Promise<void> {
  for (const scene of game.scenes) {
    const updates = scene.tokens
      .filter((token) => token.actorLink && token.actor === actor)
      .map(({ id, texture }) => ({
        _id: id,
        name: actor.name,
        texture: { src: pictureFor(type, texture.src) },
      }));
    if (updates.length) await scene.updateEmbeddedDocuments("Token", updates);
  }
}

function read(json: string): Partial<CharacterData> {
  try {
    return { ...JSON.parse(json) };
  } catch {
    return refuse("badRequest");
  }
}

/** Makes an existing actor the new character. Its owners, folder, description and notes stay. */
export async function fill(actor: Character, json: string, replace: boolean): Promise<void> {
  if (!replace && !isBlank(actor)) refuse("filledMeanwhile", { name: actor.name });
  // Only what its owner could write anyway is taken from this, and Foundry validates it.
  const { name, type, system, items } = read(json);
  if (typeof name !== "string" || !isOneOf(CLASSES, type) || !Array.isArray(items)) refuse("badRequest");
  const { description, notes } = actor.system.toObject();
  const whole = CharacterModel.cleanData({ ...system, description, notes });
  const oldItems = [...actor.items.keys()];
  const oldEffects = replace ? actor.effects.filter(({ statuses }) => ![...statuses].some(isStatusId)) : [];

  await actor.update({
    name,
    img: pictureFor(type, actor.img),
    prototypeToken: { name, texture: { src: pictureFor(type, actor.prototypeToken.texture.src) } },
    ...typeChange(type, whole),
  });
  await actor.createEmbeddedDocuments("Item", items);
  if (oldItems.length) await actor.deleteEmbeddedDocuments("Item", oldItems);
  for (const effect of oldEffects) await effect.delete();
  await renameTokens(actor, type);
}
