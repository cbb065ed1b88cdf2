import { creatureAt } from "../../foundry/creatures";
import { refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { isCharacter, type Character } from "../../models/kinds";
import { characterOf, completeDraft } from "../../rules/character/creation/character";
import { newDraft, stepsLeft, type Draft } from "../../rules/character/creation/draft";
import { CLASSES, isOneOf } from "../../rules/common/vocabulary";
import { isBlank } from "./blank";
import { CreationDice, postRolls } from "./card";
import { dataOf, loadStock, type Stock } from "./catalogue";
import { requestFilling } from "./fill";
import { requireCharacter } from "./levels";

/** A character being made. Nothing is written until `finish`. */
export interface Making {
  /** The actor to fill in. Without one, an actor is created. */
  target: Character | undefined;
  draft: Draft;
  stock: Stock;
  chance: CreationDice;
}

/** Foundry names a new actor after its type, with a number if that is taken. */
function hasOwnName({ name }: Character): boolean {
  const stock = [
    ...CLASSES.map((type) => game.i18n.localize(`TYPES.Actor.${type}`)),
    "Actor",
    "Character",
    "Blank",
  ];
  const bare = name.replace(/^new\s+|\s*\(?\d+\)?$|\s*\(copy\)/gi, "").toLowerCase();
  return !stock.some((word) => word.toLowerCase() === bare);
}

export async function startMaking(actor?: Actor.Implementation): Promise<Making> {
  const target = actor && requireCharacter(actor);
  if (!target && !game.user.can("ACTOR_CREATE")) refuse("mayNotCreate");
  if (target?.isToken || target?.pack) refuse("worldActorsOnly");
  const kept =
    target && isBlank(target) ? { name: hasOwnName(target) ? target.name : "", god: target.system.god } : {};
  return { target, draft: newDraft(kept), stock: await loadStock(), chance: new CreationDice() };
}

export function stepsText(draft: Draft): string {
  return stepsLeft(draft)
    .map((step) => t(`Creation.step.${step}`))
    .join(", ");
}

/** Asks whether the character who is there may go. */
type MayReplace = (actor: Character) => Promise<boolean>;

/** Writes the character and posts the rolls. Undefined if the user keeps the character who is there. */
export async function finish(making: Making, mayReplace: MayReplace): Promise<Character | undefined> {
  const { target, draft, stock } = making;
  const character = characterOf(draft, stock);
  if (!character || !draft.walk) refuse("unfinished", { steps: stepsText(draft) });
  if (target && !creatureAt(target.uuid)) refuse("actorGone");
  const data = await dataOf(character, draft.walk, stock);
  if (target) {
    const replace = !isBlank(target);
    if (replace && !(await mayReplace(target))) return undefined;
    await requestFilling({ actor: target.uuid, data: { ...data, system: { ...data.system } }, replace });
  }
  const actor = target ?? (await Actor.implementation.create(data));
  if (!isCharacter(actor)) return undefined;
  await postRolls(actor, character, making);
  return actor;
}

export interface Wishes {
  actor?: Actor.Implementation;
  type?: string;
  name?: string;
}

/** "Roll me a character", with no window. */
export async function rollCharacter(
  { actor, type, name }: Wishes,
  mayReplace: MayReplace,
): Promise<Character | undefined> {
  const wanted = type === undefined ? null : String(type).trim().toLowerCase();
  if (wanted !== null && !isOneOf(CLASSES, wanted)) refuse("noSuchClass", { what: String(type) });
  const making = await startMaking(actor);
  const begun = { ...making.draft, type: wanted, name: String(name ?? making.draft.name) };
  return finish({ ...making, draft: await completeDraft(begun, making.stock, making.chance) }, mayReplace);
}
