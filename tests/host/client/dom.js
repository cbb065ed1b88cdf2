import { escapeHTML } from "../common/utils.js";

class Markup extends String {}
export const raw = (text) => new Markup(text);

function interpolate(value) {
  if (Array.isArray(value)) return value.map(interpolate).join("");
  if (value instanceof Markup) return String(value);
  return value === false || value === null || value === undefined ? "" : escapeHTML(value);
}

/** A template tag that escapes every value but other markup. */
export const html = (strings, ...values) => raw(String.raw({ raw: strings }, ...values.map(interpolate)));

export function parse(markup) {
  const template = document.createElement("template");
  template.innerHTML = String(markup);
  return template;
}

export const element = (markup) => document.adoptNode(parse(markup).content.firstElementChild);

/** Follows the pointer from a press until it is let go, giving the distance moved. */
export function followPointer(press, onMove, onEnd) {
  const stop = new AbortController();
  const distance = (event) => [event.clientX - press.clientX, event.clientY - press.clientY];
  window.addEventListener("pointermove", (event) => onMove(...distance(event)), stop);
  window.addEventListener("pointerup", (event) => (stop.abort(), onEnd?.(...distance(event))), stop);
}
