/** Wraps what an enricher with an `id` and an `onRender` has made, and calls that when it joins the page. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
  }
}
