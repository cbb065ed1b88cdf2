import { parse } from "./dom.js";

// CONST.ALLOWED_HTML_TAGS and ALLOWED_HTML_ATTRIBUTES, from the typings. There is no <svg> among them.
const TAGS =
  `header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary
  details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i u s del
  ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button datalist
  fieldset legend meter optgroup progress textarea output figure figcaption caption img video map area track picture
  source audio iframe prose-mirror`.split(/\s+/);
const ANYWHERE =
  /^(data-.*|aria-.*|class|id|title|style|draggable|tabindex|dir|hidden|inert|role|lang|popover|autofocus|spellcheck)$/;
const BY_TAG = {
  a: "href name target rel",
  button: "disabled name type value",
  details: "open",
  fieldset: "disabled",
  img: "height src width sizes srcset alt",
  input:
    "checked disabled name value placeholder type alt height list max min readonly size src step width required",
  label: "for",
  li: "value",
  meter: "value min max low high optimum",
  ol: "reversed start type",
  optgroup: "disabled label",
  option: "disabled selected label value",
  output: "for form name",
  progress: "max value",
  "prose-mirror": "disabled name value placeholder readonly required toggled open",
  select: "name disabled multiple size required",
  td: "colspan headers rowspan",
  textarea: "rows cols disabled name placeholder readonly required",
  th: "abbr colspan headers rowspan scope sorted",
};

export function cleanHTML(markup) {
  const template = parse(markup);
  for (const node of template.content.querySelectorAll("*")) {
    if (!TAGS.includes(node.localName)) node.remove();
    const allowed = BY_TAG[node.localName]?.split(" ") ?? [];
    for (const name of node.getAttributeNames()) {
      if (!ANYWHERE.test(name) && !allowed.includes(name)) node.removeAttribute(name);
    }
  }
  return template.innerHTML;
}
