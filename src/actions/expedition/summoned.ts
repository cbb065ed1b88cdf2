import { documentAt, documentByKey } from "../../foundry/packs";
import { refuse } from "../../foundry/refusal";
import { tokensOf } from "../../foundry/tokens";
import { combatantOf, isBeaten, isOnPartySide } from "../../foundry/groups";
import { sceneLevelOf } from "../../foundry/versions";
import { isCreature, isMonster, type Creature, type Monster } from "../../models/kinds";
import type { Condition } from "../../rules/effects/conditions";
import { obeys, summonsBetween } from "../../rules/effects/kinds/conjuring";
import type { Body } from "../../rules/life/body";
import { merged, plain, type Source } from "../../writer/changes";
import { storedAt } from "../../writer/documents";
import type { Transaction } from "../../writer/transaction";
import { freshLife } from "../combat/monster-hp";
import { inWorld } from "./place-encounter";
import { placerNear } from "./scene-places";

const BESIDE = 5;
/** The last tokens to go are kept for an Undo. They are on the GM's user, where no player can write. */
const SENT_AWAY = "flags.grizzled.sentAway";
const MOST_SENT_AWAY = 12;

/** A summoned creature's token, with the ids of its caster's condition and of its scene. */
interface Placed {
  summons: string;
  scene: string;
  token: Source;
}

function sentAwayBy(tx: Transaction, gm: User.Implementation): Placed[] {
  const kept = foundry.utils.getProperty(tx.drafts.read(gm.uuid) ?? {}, SENT_AWAY);
  return Array.isArray(kept) ? kept : [];
}

/** A player's spell may name one of the world's monsters only if they could read its sheet already. */
async function monsterFor(tx: Transaction, reference: string): Promise<Monster> {
  const own = await documentAt(reference);
  const isKnown = own instanceof Actor.implementation && own.testUserPermission(tx.user, "OBSERVER");
  const found = isKnown ? own : await documentByKey("monsters", reference);
  return found instanceof Actor.implementation && isMonster(found)
    ? found
    : refuse("noSuchCreature", { what: reference });
}

/** Its token, beside its caster's. One that obeys is their players' to run, and any other is against them. */
async function newToken(tx: Transaction, caster: Creature, summons: Condition): Promise<Placed | undefined> {
  const tokens = tokensOf(caster);
  const beside = combatantOf(caster)?.token ?? tokens.find(({ parent }) => parent?.active) ?? tokens[0];
  const scene = beside?.parent;
  if (!scene) return undefined;
  const { actor, id: actorId } = inWorld(tx, await monsterFor(tx, summons.creature ?? ""));
  const token = (await actor.getTokenDocument({}, { parent: scene })).toObject();
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const ownership = obeys(summons) ? caster.toObject().ownership : {};
  const data = merged(token, {
    ...placerNear(scene, beside, BESIDE)(token),
    ...sceneLevelOf(beside),
    _id: foundry.utils.randomID(),
    actorId,
    actorLink: false,
    hidden: beside.hidden,
    disposition: obeys(summons) === isOnPartySide(caster, beside) ? FRIENDLY : HOSTILE,
    sight: { enabled: obeys(summons) },
    delta: { ownership, system: isMonster(actor) ? await freshLife(actor) : {} },
    flags: { grizzled: { summons: summons.id } },
  });
  return { summons: summons.id, scene: scene.id ?? "", token: data };
}

/** Puts it on the scene and on its caster's turn. After an Undo it is as it was when it went. */
async function callUp(tx: Transaction, caster: Creature, summons: Condition): Promise<void> {
  const isBack = ({ summons: id, scene, token }: Placed) =>
    id === summons.id && game.scenes.has(scene) && game.actors.has(String(token.actorId));
  const gone = game.users.contents.flatMap((user) => (user.isGM ? sentAwayBy(tx, user) : []));
  const placed = gone.findLast(isBack) ?? (await newToken(tx, caster, summons));
  if (!placed) return;
  const { scene: sceneId, token } = placed;
  const combatant = combatantOf(caster);
  const tokenId = String(token._id);
  // Undo takes the caster's condition away, and the creature goes with that.
  tx.permanently(() => {
    tx.create({ type: "Token", parent: `Scene.${sceneId}` }, token, tokenId);
    if (!combatant?.parent) return;
    const place = { initiative: combatant.initiative, flags: { grizzled: { group: summons.id } } };
    const joining = { tokenId, actorId: token.actorId, sceneId, hidden: token.hidden, ...place };
    tx.create({ type: "Combatant", parent: combatant.parent.uuid }, joining);
  });
}

function answers(token: TokenDocument.Implementation | null, { id }: Condition): boolean {
  return !!token && foundry.utils.getProperty(token, "flags.grizzled.summons") === id;
}

/** The living creatures on a scene that obey these casters, each with the group that it fights as. */
export function servantsOn(scene: Scene.Implementation, casters: readonly Creature[]) {
  const bonds = casters.flatMap(({ system }) =>
    system.conditions.filter((each) => each.creature && obeys(each)),
  );
  return bonds.flatMap((summons) =>
    scene.tokens
      .filter((token) => answers(token, summons) && isCreature(token.actor) && !isBeaten(token.actor))
      .map((token) => ({ token, group: summons.id })),
  );
}

/** For a caster who has been deleted, and has taken the conditions that would have ended them. */
export async function dismissSummonsOf({ system }: Creature): Promise<void> {
  for (const summons of system.conditions.filter(({ creature }) => creature))
    for (const scene of game.scenes)
      for (const token of scene.tokens.filter((each) => answers(each, summons))) await token.delete();
}

function sendAway(tx: Transaction, summons: Condition): void {
  const isSummoned = (token: TokenDocument.Implementation | null) => answers(token, summons);
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  tx.permanently(() => {
    for (const combatant of combatants) if (isSummoned(combatant.token)) tx.delete(combatant);
    for (const scene of game.scenes)
      for (const token of scene.tokens.filter(isSummoned)) {
        const placed = { summons: summons.id, scene: scene.id, token: plain(token.toObject()) };
        const sentAway = [...sentAwayBy(tx, game.user), placed].slice(-MOST_SENT_AWAY);
        tx.edit(game.user, (source) => merged(source, { flags: { grizzled: { sentAway } } }));
        tx.delete(token);
      }
    // An Undo of several operations may have brought it back a moment ago.
    for (const { uuid } of [...game.scenes, ...game.combats])
      for (const draft of tx.drafts.within(uuid)) {
        const marks = Object(foundry.utils.getProperty(draft.after ?? {}, "flags.grizzled"));
        if (!draft.before && Object.values(marks).includes(summons.id)) tx.delete(storedAt(draft, draft.id));
      }
  });
}

/** A summoned creature's token is there for as long as its caster has the condition. Only a GM can make one. */
export async function followSummons(
  tx: Transaction,
  caster: Creature,
  before: Body,
  after: Body,
): Promise<void> {
  if (before.conditions === after.conditions || !game.user.isGM) return;
  const { come, gone } = summonsBetween(before.conditions, after.conditions);
  for (const summons of gone) sendAway(tx, summons);
  for (const summons of come) await callUp(tx, caster, summons);
}
