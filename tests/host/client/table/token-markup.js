import { html } from "../dom.js";

const SIDES = { "-2": "secret", "-1": "hostile", 0: "neutral", 1: "friendly" };

export function box({ x, y, width, height, parent: scene }) {
  const { size } = scene.grid;
  const percent = (pixels, whole) => `${(100 * pixels) / whole}%`;
  return `left:${percent(x, scene.width)};top:${percent(y, scene.height)};width:${percent(width * size, scene.width)};height:${percent(height * size, scene.height)}`;
}

export function glow(token) {
  const { light, parent: scene } = token;
  const squares = Math.max(light.dim, light.bright) / scene.grid.distance;
  const [x, y] = [token.x, token.y].map((at) => at - squares * scene.grid.size);
  const area = { x, y, width: token.width + 2 * squares, height: token.height + 2 * squares, parent: scene };
  return squares > 0 && html`<div class="glow" data-light-of="${token.id}" style="${box(area)}"></div>`;
}

function bar(token) {
  const { TOKEN_DISPLAY_MODES: modes } = CONST;
  const shown =
    [modes.ALWAYS, modes.HOVER].includes(token.displayBars) ||
    (token.displayBars !== modes.NONE && token.isOwner);
  const held = token.getBarAttribute("bar1");
  const share = held?.max ? Math.clamp(held.value / held.max, 0, 1) : 0;
  return (
    shown &&
    held?.type === "bar" &&
    html`<div class="bar" data-value="${held.value}" style="--share:${share}"></div>`
  );
}

export function tokenMarkup(token) {
  const effects = token.actor?.temporaryEffects.filter(({ img }) => img) ?? [];
  const icon = (effect) =>
    html`<img
      class="${effect.getFlag("core", "overlay") ? "overlay" : "status"}"
      src="${effect.img}"
      alt="${effect.name}"
      data-status="${[...effect.statuses].join(" ")}"
    />`;
  const classes = [
    SIDES[token.disposition],
    token.hidden && "unseen",
    token.object.controlled && "controlled",
    token.object.isTargeted && "targeted",
  ];
  const others = game.users.filter((user) => !user.isSelf && user.targets.has(token.object));
  return html`<div
    class="token ${classes.filter(Boolean).join(" ")}"
    data-token-id="${token.id}"
    style="${box(token)}"
  >
    <img class="face" src="${token.texture.src}" alt="" />
    <div class="statuses">${effects.map(icon)}</div>
    ${bar(token)}
    <span class="nameplate">${token.name}</span>
    <span class="pips"
      >${others.map(({ color, name }) => html`<i style="background:${color}" title="${name}"></i>`)}</span
    >
  </div>`;
}

/** The controls that a right click opens beside a token. */
export function hudMarkup(token) {
  const held = token.getBarAttribute("bar1");
  const button = (action, label) => html`<button type="button" data-action="${action}">${label}</button>`;
  const status = ({ id, name, img }) =>
    html`<img
      class="effect-control ${token.hasStatusEffect(id) && "active"}"
      src="${img}"
      alt="${game.i18n.localize(name)}"
      data-tooltip="${name}"
      data-action="effect"
      data-status-id="${id}"
    />`;
  const { width, height } = token.parent;
  const sides = [token.x > width / 2 && "leftward", token.y > height / 2 && "upward"]
    .filter(Boolean)
    .join(" ");
  return html`<div class="hud-anchor ${sides}" data-token-id="${token.id}" style="${box(token)}">
    <div id="token-hud">
      ${held && html`<label>Bar <input type="text" name="bar1" value="${held.value}" autocomplete="off" /></label>`}
      ${button("sheet", "Sheet")}${button("target", token.object.isTargeted ? "Untarget" : "Target")}
      ${button("combat", token.inCombat ? "Leave combat" : "Join combat")}
      ${game.user.isGM && [button("visibility", token.hidden ? "Reveal" : "Hide"), button("remove", "Delete")]}
      <div class="status-effects">
        ${Object.values(CONFIG.statusEffects)
          .filter(({ hud }) => hud !== false)
          .map(status)}
      </div>
    </div>
  </div>`;
}
