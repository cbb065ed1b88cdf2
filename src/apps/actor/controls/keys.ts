const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Enter: 0, " ": 0 };

/** Tabs and the portrait answer to the keyboard, and a total shows its parts on focus as it does on hover. */
export function listenForKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const tabs = [...root.querySelectorAll<HTMLElement>('[role="tab"]')];
    const at = tabs.findIndex((tab) => tab === event.target);
    const step = STEPS[event.key];
    if (at < 0 || step === undefined) return;
    event.preventDefault();
    // Core would also pan the map, or pause the game.
    event.stopPropagation();
    const tab = tabs.at((at + step) % tabs.length);
    tab?.focus();
    tab?.click();
  });
  root.addEventListener("keydown", (event) => {
    const portrait = (event.target as Element).closest<HTMLElement>("img[data-edit]");
    if (!portrait || STEPS[event.key] !== 0) return;
    event.preventDefault();
    event.stopPropagation();
    portrait.click();
  });
  root.addEventListener("focusin", (event) => {
    const control = event.target as HTMLElement;
    const text = control.dataset.tooltipText;
    if (text && control.matches(":focus-visible")) game.tooltip.activate(control, { text });
  });
  root.addEventListener("focusout", ({ target }) => {
    if (game.tooltip.element === target) game.tooltip.deactivate();
  });
}
