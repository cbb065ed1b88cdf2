import { attempt } from "../../foundry/refusal";
import { t, type TextKey } from "../../foundry/text";

interface DirectoryButton {
  className: string;
  label: TextKey;
  open: () => unknown;
  /** By default it is for the GM alone. */
  isShown?: () => boolean;
}

/** Puts a button at the head of a tab of the sidebar, unless it is there already. */
export function addDirectoryButton(
  directory: HTMLElement,
  { className, label, open, isShown = () => game.user.isGM }: DirectoryButton,
): void {
  if (!isShown() || directory.querySelector(`.${className}`)) return;
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className, textContent: t(label) });
  button.addEventListener("click", () => void attempt(open));
  directory.querySelector(".header-actions")?.append(button);
}
