export type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

/** Whether Foundry's text editor is being typed in. 13 has `open` too, though its typings leave it out. */
export function isOpen(editor: Element): boolean {
  return "open" in editor && editor.open === true;
}

function keyOf(node: Node): string {
  return `${node.nodeName} ${isElement(node) ? (node.getAttribute("data-key") ?? "") : ""}`;
}

function patchElement(live: Element, fresh: Element, unsaved: WeakSet<Element>): void {
  // Foundry's text editor draws its own insides. It gives way only to a new text, and never while it is open.
  if (live.localName === "prose-mirror") {
    const isStale = live.getAttribute("data-text") !== fresh.getAttribute("data-text");
    if (isStale && !isOpen(live)) live.replaceWith(fresh);
    return;
  }
  if (unsaved.has(live)) return;
  const { value, checked } = fresh as HTMLInputElement;
  for (const name of live.getAttributeNames())
    if (!fresh.hasAttribute(name) && name !== "data-keyboard-focus") live.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  patchChildren(live, fresh, unsaved);
  if (!live.matches("input, select, textarea")) return;
  const input = live as HTMLInputElement;
  if (input.type === "checkbox") input.checked = checked;
  else if (input.value !== value) input.value = value;
}

/**
 * Makes `live` read like `fresh`, keeping the elements that both have. Each saved field redraws the sheet, and
 * new elements would lose the caret, the next field's first letters, and a click that is half made.
 */
export function patchChildren(live: Element, fresh: ParentNode, unsaved: WeakSet<Element>): void {
  if (live.isEqualNode(fresh) && !live.querySelector("[name]")) return;
  const wanted = [...fresh.childNodes];
  const spare = [...live.childNodes];
  const pairs = wanted.map((node) => {
    const index = isElement(node) ? spare.findIndex((each) => keyOf(each) === keyOf(node)) : -1;
    return { node, kept: index < 0 ? undefined : spare.splice(index, 1)[0] };
  });
  for (const node of spare) node.remove();
  let next = live.firstChild;
  for (const { node, kept } of pairs) {
    if (kept && kept === next) next = next.nextSibling;
    else live.insertBefore(kept ?? node, next);
    if (kept && isElement(kept) && isElement(node)) patchElement(kept, node, unsaved);
  }
}
