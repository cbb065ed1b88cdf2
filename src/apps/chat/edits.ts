import { attempt } from "../../foundry/refusal";
import type { Card, Posted } from "./card";

/** However many events tell of one edit, it is saved once. What is refused goes back to what it was. */
async function saveField(field: HTMLInputElement, save: () => unknown): Promise<void> {
  if (field.type === "checkbox") return void (await save());
  const { value, defaultValue } = field;
  if (value === defaultValue) return;
  field.defaultValue = value;
  try {
    await save();
  } catch (error) {
    field.value = field.defaultValue = defaultValue;
    throw error;
  }
}

/** Passes changed fields and drops to a card that takes them. */
export function listenForEdits(
  content: HTMLElement,
  card: Card<unknown> | undefined,
  posted: Posted<unknown>,
): void {
  if (card?.onChange)
    content.addEventListener("change", ({ target }) => {
      const field = (target as Element).closest("input");
      if (field) void attempt(() => saveField(field, () => card.onChange?.(posted, field)));
    });
  if (!card?.onDrop) return;
  content.addEventListener("dragover", (event) => event.preventDefault());
  content.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    const { uuid }: { uuid?: unknown } = Object(
      foundry.applications.ux.TextEditor.implementation.getDragEventData(event),
    );
    if (typeof uuid === "string") void attempt(() => card.onDrop?.(posted, uuid));
  });
}
