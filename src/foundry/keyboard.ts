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

/** For each window and message, since version 14 can move either to a browser window of its own. */
export function keepKeysInControls(element: HTMLElement): void {
  element.addEventListener("focusin", claimKeys);
}
