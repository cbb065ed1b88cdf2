import { onChange } from "../activity.js";
import { ApplicationV2 } from "../applications/application.js";

/** An application drawn from one `markup` method, and again whenever something that it `watches` changes. */
export const Drawn = (Base) =>
  class extends Base {
    static watches = "";
    #due = false;

    constructor(options) {
      super(options);
      onChange(this.constructor.watches, () => {
        if (this.#due || !this.element) return;
        this.#due = true;
        this.render();
      });
    }
    async _renderHTML() {
      this.#due = false;
      return this.markup();
    }
    _replaceHTML(markup, content) {
      // Asking lays the whole page out, and what is hidden is not scrolled.
      const isHidden = content.matches("#sidebar > section:not(.active)");
      const scrolled = !isHidden && content.querySelector(".scrollable")?.scrollTop;
      content.innerHTML = markup;
      if (scrolled) content.querySelector(".scrollable")?.scrollTo({ top: scrolled });
    }
  };

/** A fixed part of the page, which takes the place of the element with its id. */
export class Panel extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = { tag: "section", window: { frame: false, positioned: false } };
}
