import { deprecated, isV14 } from "../../common/strict.js";
import { escapeHTML } from "../../common/utils.js";
import { applyMode, modeName, selectedMode } from "../modes.js";

/** The turn that the present combatant would hold after a change to the list, or the next one to remain. */
export function turnAfter(combat, change) {
  const data = combat.toObject();
  data.combatants = change(data.combatants);
  const { turns } = new combat.constructor(data);
  const places = combat.turns.slice(combat.turn).map(({ id }) => turns.findIndex((one) => one.id === id));
  return places.find((place) => place >= 0) ?? 0;
}

export const withUpdates = (updates) => (list) =>
  list.map((data) =>
    foundry.utils.mergeObject(
      data,
      updates.find(({ _id }) => _id === data._id),
    ),
  );

export async function rollInitiative(
  combat,
  ids,
  { formula, updateTurn = true, messageOptions = {}, messageMode } = {},
) {
  const { rollMode, ...extra } = messageOptions;
  if (rollMode && isV14()) deprecated("messageOptions.rollMode", "messageMode");
  const Message = CONFIG.ChatMessage.documentClass;
  const updates = [];
  const messages = [];
  for (const id of [ids].flat()) {
    const combatant = combat.combatants.get(id);
    if (!combatant?.isOwner) continue;
    const roll = await combatant.getInitiativeRoll(formula).evaluate();
    updates.push({ _id: id, initiative: roll.total });
    const speaker = Message.getSpeaker({
      actor: combatant.actor,
      token: combatant.token,
      alias: combatant.name,
    });
    const flavor = `${escapeHTML(combatant.name)} rolls for Initiative!`;
    const data = await roll.toMessage(
      { speaker, flavor, flags: { core: { initiativeRoll: true } }, ...extra },
      { create: false },
    );
    const mode = (isV14() ? messageMode : rollMode) ?? (combatant.hidden ? modeName("gm") : selectedMode());
    messages.push(applyMode(data, mode));
  }
  if (!updates.length) return combat;
  const combatTurn = updateTurn && combat.combatant ? turnAfter(combat, withUpdates(updates)) : undefined;
  await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false, combatTurn });
  await Message.create(messages);
  return combat;
}
