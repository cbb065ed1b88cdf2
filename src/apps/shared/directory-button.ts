import { tUnchecked } from "../../foundry/text";

interface DirectoryButton {
  className: string;
  /** The key of its words. */
  label: string;
  open: () => unknown;
  /** By default it is for the GM alone. */
  isShown?: () => boolean;
}

/** Keeps a button at the head of the Actors or the Items tab. */
export function addDirectoryButton(
  directory: "Actor" | "Item",
  { className, label, open, isShown = () => game.user.isGM }: DirectoryButton,
): void {
  Hooks.on(`render${directory}Directory`, (_app: unknown, element: HTMLElement) => {
    if (!isShown() || element.querySelector(`.${className}`)) return;
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className, textContent: tUnchecked(label) });
    button.addEventListener("click", () => void open());
    element.querySelector(".header-actions")?.append(button);
  });
}
