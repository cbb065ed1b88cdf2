import { attempt } from "../../foundry/refusal";

export type Controls = Record<string, (control: HTMLElement, event: MouseEvent) => unknown>;

const busy = new WeakSet<HTMLElement>();

/** Does what a control is for, once: the second half of a double click, or a click while it works, is ignored. */
export async function press(control: HTMLElement, event: MouseEvent, work: () => unknown): Promise<void> {
  if (event.detail > 1 || busy.has(control)) return;
  busy.add(control);
  try {
    await attempt(work);
  } finally {
    busy.delete(control);
  }
}

/** Handles clicks on anything inside `root` whose `data-gz` names one of the controls. */
export function listenForControls(root: HTMLElement, controls: Controls): void {
  root.addEventListener("click", (event) => {
    const control = (event.target as Element).closest<HTMLElement>("[data-gz]");
    const work = control && controls[control.dataset.gz ?? ""];
    if (!work) return;
    event.preventDefault();
    void press(control, event, () => work(control, event));
  });
}

/** A `data-` value from a control, or from the nearest thing around it that has one. */
export function dataOf(control: HTMLElement, name: string): string {
  return control.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
}
