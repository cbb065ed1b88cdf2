import { typeHp } from "../../../actions/health/hit-points";
import { typeMoney } from "../../../actions/trade/money";
import { setField } from "../../../actions/inventory/set-field";
import { attempt, refuse } from "../../../foundry/refusal";
import { isCharacter, type Creature } from "../../../models/kinds";
import { dataOf } from "../../shared/controls";
import { isBeingRedrawn } from "./redraw";

const FIELD = "input[name], input[data-field], input[data-item-field], prose-mirror[name]";

export function itemAt(actor: Creature, control: HTMLElement): Item.Implementation {
  return actor.items.get(dataOf(control, "item-id")) ?? refuse("itemGone");
}

function save(actor: Creature, input: HTMLInputElement, value: string | boolean): Promise<unknown> {
  const { field, itemField } = input.dataset;
  if (field === "hp") return typeHp(actor, String(value));
  if ((field === "carried" || field === "banked") && isCharacter(actor))
    return typeMoney(actor, field, String(value));
  return itemField ? setField(itemAt(actor, input), itemField, value) : setField(actor, input.name, value);
}

/** However many events tell of one edit, it is saved once. What is refused goes back to what it was. */
async function saveText(actor: Creature, input: HTMLInputElement): Promise<void> {
  const { value: typed, defaultValue: before } = input;
  if (typed === before) return;
  input.defaultValue = typed;
  await attempt(() => save(actor, input, typed));
  if (input.value === typed) input.value = before;
  input.defaultValue = before;
}

/** A leading minus is a blow, so a negative HP is offered for editing as "=−3". */
function showHp(input: HTMLInputElement, isEditing: boolean): void {
  if (input.dataset.field !== "hp" || input.value !== input.defaultValue) return;
  const shown = input.value.replace(/^=?−/, isEditing ? "=−" : "−");
  input.value = input.defaultValue = shown;
}

/** `editable` gives the actor, or null for someone who may only read. */
export function listenForFields(root: HTMLElement, editable: () => Creature | null): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (input: HTMLInputElement, actor: Creature, event: HTMLElementEventMap[Type]) => unknown,
  ) =>
    root.addEventListener(type, (event) => {
      const input = event.target as HTMLInputElement;
      const actor = input.matches(FIELD) && editable();
      if (actor) void handle(input, actor, event);
    });

  on("change", (input, actor) => {
    if (isBeingRedrawn(input)) return undefined;
    if (input.type === "text") return saveText(actor, input);
    return attempt(() => save(actor, input, input.type === "checkbox" ? input.checked : input.value));
  });
  on("focusin", (input) => {
    showHp(input, true);
    if (input.type === "text" && (input.dataset.field || input.inputMode)) input.select();
  });
  // Text that was carried over a redraw raises no change event.
  on("focusout", async (input, actor) => {
    if (input.type !== "text" || isBeingRedrawn(input)) return;
    await saveText(actor, input);
    showHp(input, input.matches(":focus"));
  });
  on("keydown", (input, actor, event) => {
    if (input.type !== "text" || event.key !== "Enter" || event.isComposing) return undefined;
    event.preventDefault();
    return saveText(actor, input);
  });
}
