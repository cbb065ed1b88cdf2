import { makeRoomFor } from "../actions/inventory/equip";
import { attempt } from "../foundry/refusal";
import { isStep } from "../writer/steps";

/** Whoever equips an item by a plain write asks for room to be made. An operation has made room already. */
export function listenForEquipment(): void {
  const settle = (item: Item.Implementation, options: object, userId: string) => {
    if (userId === game.user.id && !isStep(options)) void attempt(() => makeRoomFor(item));
  };
  Hooks.on("createItem", settle);
  Hooks.on("updateItem", (item, changed, options, userId) => {
    const now = (field: string) => foundry.utils.getProperty(changed, `system.${field}`);
    if (now("equipped") === true || now("dropped") === false) settle(item, options, userId);
  });
}
