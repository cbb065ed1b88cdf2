import { element, html, parse } from "../dom.js";

/** Wraps a secret in enriched text. Its button only reports the click, as a change event. */
export class SecretBlockElement extends HTMLElement {
  get secret() {
    return this.querySelector(":scope > .secret");
  }
  get revealed() {
    return this.secret.classList.contains("revealed");
  }

  connectedCallback() {
    if (this.secret.querySelector(":scope > button.reveal")) return;
    const button = element(
      html`<button type="button" class="reveal">${this.revealed ? "Hide" : "Reveal"}</button>`,
    );
    button.onclick = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret.prepend(button);
  }

  toggleRevealed(content) {
    const stored = parse(content);
    stored.content.getElementById(this.secret.id)?.classList.toggle("revealed", !this.revealed);
    return stored.innerHTML;
  }
}
