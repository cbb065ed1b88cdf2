import { isPackable, pack, roomFor } from "../../actions/inventory/packing";
import { attempt, refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import {
  containerOf,
  contentsOf,
  isAtHand,
  isContainer,
  itemsAtHand,
  packableOf,
  type Container,
} from "../../models/items/containers";
import { isCarried, isItem, type CarriedItem } from "../../models/kinds";
import { fillOf } from "../../rules/character/containers";
import { askForm, wholeIn } from "../shared/dialogs/form";
import { inOrder } from "./views/shared";

/** The containers that a thing could be moved into. */
function containersFor(item: CarriedItem): Container[] {
  const gear = item.actor && isPackable(item) ? itemsAtHand(item.actor, "gear") : [];
  return inOrder(gear).filter((each) => isContainer(each) && each !== containerOf(item));
}

export function canBeMoved(item: CarriedItem): boolean {
  if (item.pack || item.system.quantity < 1 || !isAtHand(item)) return false;
  return !!containerOf(item) || containersFor(item).length > 0;
}

/** With one thing and one place for it, there is nothing to ask. */
export async function askToPack(item: Item.Implementation): Promise<void> {
  if (!isCarried(item)) refuse("container.unfit", { what: item.name });
  const containers = containersFor(item).map((each) => {
    const count = fillOf(contentsOf(each).map(packableOf));
    const label = t("Container.choice", { name: each.name, count, capacity: each.system.capacity });
    return { id: each.id ?? "", label };
  });
  const places = [...(containerOf(item) ? [{ id: "", label: t("Container.loose") }] : []), ...containers];
  const [first = refuse("container.nowhere", { what: item.name }), second] = places;
  const { quantity } = item.system;
  if (!second && quantity === 1) return pack(item, first.id);
  const question = {
    title: t("Container.moveTitle", { what: item.name }),
    template: "shared/dialogs/packing",
    context: { places, quantity: quantity > 1 ? quantity : 0 },
    submit: t("Container.submit"),
  };
  await askForm(question, (form) =>
    pack(item, String(form.get("container")), quantity > 1 ? wholeIn(form, "count") : 1),
  );
}

/** The id of the container under a drop: empty over the loose things, and undefined anywhere else. */
function placeUnder({ target }: DragEvent): string | undefined {
  return (target as Element).closest<HTMLElement>("[data-container]")?.dataset.container;
}

/** For a drag within one sheet. Gives false if it changes no container, and so only sorts. */
export async function packDragged(event: DragEvent, item: Item.Implementation): Promise<boolean> {
  const place = placeUnder(event);
  if (place === undefined || place === item.id || place === (containerOf(item)?.id ?? "")) return false;
  await attempt(() => pack(item, place));
  return true;
}

/** Lets a thing `arrive` from elsewhere. If it was dropped on a container, as much of it as fits then goes in. */
export async function packArriving<Result>(
  event: DragEvent,
  actor: Actor.Implementation,
  item: Item.Implementation,
  arrive: () => Promise<Result>,
): Promise<Result> {
  const place = placeUnder(event);
  const before = new Map(
    actor.items.contents.filter(isCarried).map(({ id, system }) => [id, system.quantity]),
  );
  const result = await arrive();
  const container = actor.items.get(place ?? "");
  if (!actor.isOwner || !isItem(container, "gear") || !isCarried(item) || !isPackable(item)) return result;
  const gained = ({ id, system }: CarriedItem) => system.quantity - (before.get(id) ?? 0);
  const stack = actor.items.contents
    .filter(isCarried)
    .find((each) => gained(each) > 0 && each.name === item.name);
  if (stack) await pack(stack, container.id ?? "", Math.min(gained(stack), roomFor(stack, container) || 1));
  return result;
}
