import { t } from "../../../foundry/text";
import { arrangeItems, isAtHand } from "../../../models/items/containers";
import { isCreature, type CarriedItem } from "../../../models/kinds";
import { fillOf, loadOfContents } from "../../../rules/character/containers";
import { canBeMoved } from "../packing";
import { carriedView } from "./carried";
import { inOrder } from "./shared";

/** Nothing can be done with what lies on the ground, but to look at it or strike it off. */
const OUT_OF_REACH = {
  isAway: true,
  isUsable: false,
  isDose: false,
  canSell: false,
  equip: false,
  light: null,
};

/** The rows of what is loose, and of each container with its contents. `fixed` is laid over every row. */
export function baggageView(items: CarriedItem[], fixed: object = {}) {
  const rowOf = (item: CarriedItem) => {
    const row = carriedView(item);
    const state = isAtHand(item) ? {} : OUT_OF_REACH;
    return { ...row, ...fixed, ...state, type: item.type, canMove: canBeMoved(item) };
  };
  const { loose, packed } = arrangeItems(inOrder(items));
  return {
    loose: loose.map(({ item }) => rowOf(item)),
    containers: packed.map(({ container, contents }) => {
      const { item, capacity } = container;
      const row = rowOf(item);
      const count = fillOf(contents);
      const isByThePiece = !isCreature(item.actor) || item.actor.system.facts.packLimit !== null;
      const isBulky = !isByThePiece && loadOfContents({ container, contents }) !== contents;
      const notes = [
        t("Container.fill", { count, capacity }),
        isAtHand(item) ? isBulky && t("Container.bulky") : t("Container.onGround"),
        row.notes,
      ];
      const canDrop = isCreature(item.actor) && !item.pack;
      return {
        row: { ...row, notes: notes.filter(Boolean).join(" · "), canDrop },
        isOver: count > capacity,
        contents: contents.map((each) => rowOf(each.item)),
      };
    }),
  };
}
