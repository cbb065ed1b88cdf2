import { cleanHTML } from "../clean-html.js";

const SELECTOR = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** Tooltips follow the pointer only: focus does not open one. `data-tooltip` is drawn as HTML. */
export class TooltipManager {
  static TOOLTIP_ACTIVATION_MS = 500;
  tooltip = document.getElementById("tooltip");
  element = null;
  #timer;

  constructor() {
    document.addEventListener("pointerover", ({ target }) => {
      const over = target.closest(SELECTOR);
      if (over && over === this.element) return;
      this.deactivate();
      if (over)
        this.#timer = setTimeout(
          () => over.isConnected && this.activate(over),
          TooltipManager.TOOLTIP_ACTIVATION_MS,
        );
    });
  }

  activate(
    element,
    { text, html, cssClass = element.closest("[data-tooltip-class]")?.dataset.tooltipClass } = {},
  ) {
    this.deactivate();
    const { tooltip, tooltipText, tooltipHtml } = element.dataset;
    const markup = html ?? tooltipHtml ?? (tooltip ? game.i18n.localize(tooltip) : undefined);
    const plain = text ?? (html || tooltipHtml ? undefined : tooltipText);
    if (plain !== undefined || markup === undefined) this.tooltip.textContent = plain ?? element.ariaLabel;
    else if (typeof markup === "string") this.tooltip.innerHTML = cleanHTML(markup);
    else this.tooltip.replaceChildren(markup);
    if (!this.tooltip.innerHTML) return;

    this.element = element;
    this.tooltip.className = `active themed theme-dark ${cssClass ?? ""}`;
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = this.tooltip;
    style.left = `${Math.clamp(left + (width - offsetWidth) / 2, 5, innerWidth - offsetWidth - 5)}px`;
    style.top = `${bottom + offsetHeight + 10 > innerHeight ? top - offsetHeight - 5 : bottom + 5}px`;
  }

  deactivate() {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.className = "";
  }
}
