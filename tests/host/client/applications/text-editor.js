import { element, html, parse } from "../dom.js";
import { fromUuid } from "../uuid.js";
import { setDragData } from "./drag-drop.js";

async function contentLink([, uuid, label], { relativeTo }) {
  const linked = await fromUuid(uuid.split("#")[0], { relative: relativeTo });
  return (
    linked?.toAnchor({ name: label }) ??
    element(html`<a class="content-link broken">${label ?? "Unknown"}</a>`)
  );
}

async function inlineRoll([whole, command, text, label], { rollData = {} }) {
  // Any other command is left for a system's enrichers, as dnd5e's [[/save]] is.
  if (command && !/^\/(?:r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)\s/i.test(command))
    return null;
  const [formula, flavor] = Roll.replaceFormulaData(text, rollData)
    .split("#")
    .map((part) => part.trim());
  if (command)
    return element(
      html`<a class="inline-roll roll" data-formula="${formula}" data-flavor="${flavor ?? label}"
        >${label ?? formula}</a
      >`,
    );
  if (!Roll.validate(formula)) return new Text(whole);
  return element(
    html`<a class="inline-roll inline-result">${(await new Roll(formula).evaluate()).total}</a>`,
  );
}

async function replaceText(root, pattern, make, options) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await make(match, options);
      if (!replacement) continue;
      const found = node.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(replacement);
    }
  }
}

function wrapping({ id, enricher, onRender }) {
  return async (match, options) => {
    const made = await enricher(match, options);
    if (!made || !id || !onRender) return made;
    const wrapper = element(html`<enriched-content enricher="${id}"></enriched-content>`);
    wrapper.append(made);
    return wrapper;
  };
}

export class TextEditor {
  static get implementation() {
    return TextEditor;
  }

  static async enrichHTML(content, { secrets = false, documents = true, rolls = true, ...options } = {}) {
    const template = parse(content ?? "");
    const root = template.content;
    if (!secrets)
      for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of root.querySelectorAll("section.secret")) {
      const block = root.ownerDocument.createElement("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    if (documents) await replaceText(root, /@UUID\[([^\]]+)\](?:{([^}]+)})?/g, contentLink, options);
    if (rolls)
      await replaceText(root, /\[\[(\/[a-z]+\s)?(.*?)\]{2}(?!\])(?:{([^}]+)})?/gi, inlineRoll, options);
    for (const config of CONFIG.TextEditor.enrichers)
      await replaceText(root, config.pattern, wrapping(config), options);
    return template.innerHTML;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

document.addEventListener("click", async ({ target }) => {
  const { uuid, formula, flavor } = target.closest("a[data-link], a.inline-roll.roll")?.dataset ?? {};
  if (formula) await Roll.create(formula).toMessage({ flavor, speaker: ChatMessage.getSpeaker() });
  const linked = await fromUuid(uuid);
  if (linked?.documentName === "Macro") await linked.execute();
  else if (linked?.documentName === "JournalEntryPage")
    linked.parent.sheet.render({ force: true, pageId: linked.id });
  else linked?.sheet.render({ force: true });
});

document.addEventListener("dragstart", (event) => {
  const link = event.target.closest?.("a[data-link]");
  if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
});
