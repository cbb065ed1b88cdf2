/**
 * Core takes Tab, Space and the arrows for the map unless the focus is on a field, a form's button or
 * something marked. A control that was merely clicked on a card leaves those keys to the map.
 */
function claimKeys({ target }: Event): void {
  const control = target as HTMLElement;
  if (!control.matches(".grizzled :not(:read-write)")) return;
  const isInUse = control.matches(":focus-visible, .application button");
  control.toggleAttribute("data-keyboard-focus", isInUse);
}

/** On each window and message, since version 14 can move either to a browser window of its own. */
export function keepKeysInControls(): void {
  const listen = (_owner: unknown, element: HTMLElement) => element.addEventListener("focusin", claimKeys);
  Hooks.on("renderApplicationV2", listen);
  Hooks.on("renderChatMessageHTML", listen);
}
