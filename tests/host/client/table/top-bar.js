import { html } from "../dom.js";
import { Panel } from "./panel.js";

const STEPS = { "+10 min": 600, "+1 hour": 3600, "+1 day": 86400 };
const query = new URLSearchParams(location.search);

export function setTheme(theme) {
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${theme}`);
  document.getElementById("interface").className = `themed theme-${theme}`;
  query.set("theme", theme);
  history.replaceState(null, "", `?${query}`);
}
setTheme(query.get("theme") === "light" ? "light" : "dark");

const select = (name, label, choices, chosen) =>
  html`<label
    >${label}<select name="${name}">
      ${choices.map(([value, words]) => html`<option value="${value}" ${String(value) === String(chosen) && "selected"}>${words}</option>`)}
    </select></label
  >`;

/** A player's requests need a GM. When none is connected, one sits in an unseen frame of this page. */
function keepGamemaster() {
  if (game.user.isGM || game.users.activeGM || !query.has("keepGM") || document.getElementById("absent-gm"))
    return;
  const src = `?${new URLSearchParams({ version: game.release.generation, user: "gm" })}`;
  document.body.append(
    Object.assign(document.createElement("iframe"), { id: "absent-gm", hidden: true, src }),
  );
}

export class TopBar extends Panel {
  static watches = "Time User";
  static DEFAULT_OPTIONS = {
    id: "top-bar",
    tag: "header",
    actions: { advance: (event, { dataset }) => game.time.advance(Number(dataset.seconds)) },
  };

  markup() {
    const { worldTime } = game.time;
    const clock = `Day ${Math.floor(worldTime / 86400) + 1}, ${new Date(worldTime * 1000).toISOString().slice(11, 19)}`;
    const users = game.users.map(({ id, name, character }) => [
      id,
      character ? `${name} (${character.name})` : name,
    ]);
    const step = ([label, seconds]) =>
      html`<button type="button" data-action="advance" data-seconds="${seconds}">${label}</button>`;
    return html`<h1>${game.system.title}</h1>
      <p><strong>Practice table.</strong> This is not Foundry, and nothing is saved.</p>
      <time id="clock">${clock}</time>
      ${game.user.isGM && Object.entries(STEPS).map(step)} ${select("user", "Play as", users, game.user.id)}
      ${select(
        "version",
        "Version",
        [
          [13, 13],
          [14, 14],
        ],
        game.release.generation,
      )}
      ${select(
        "theme",
        "Theme",
        [
          ["dark", "Dark"],
          ["light", "Light"],
        ],
        query.get("theme"),
      )}`;
  }

  async _onRender() {
    keepGamemaster();
  }
  async _onFirstRender() {
    this.element.addEventListener("change", ({ target: { name, value } }) => {
      if (name === "theme") return setTheme(value);
      query.set(name, value);
      query.set("keepGM", "");
      location.search = query;
    });
  }
}
