import { onChange, track } from "../activity.js";
import { DialogV2 } from "../applications/dialog.js";
import { html } from "../dom.js";
import { modeList, modeSetting, selectedMode } from "../modes.js";
import { Panel } from "./panel.js";

async function clearLog() {
  const sure = await DialogV2.confirm({
    window: { title: "Clear Chat Log" },
    content: "<p>Delete every message?</p>",
  });
  if (sure) await ChatMessage.deleteDocuments([], { deleteAll: true });
}

export class ChatLog extends Panel {
  static DEFAULT_OPTIONS = {
    id: "chat",
    classes: ["chat-sidebar"],
    actions: {
      flush: clearLog,
      deleteMessage: (event, target) =>
        game.messages.get(target.closest("[data-message-id]").dataset.messageId).delete(),
    },
  };
  #queue = Promise.resolve();
  #hasScrolled = false;

  markup() {
    const modes = Object.entries(modeList()).map(
      ([mode, { label }]) => html`<option value="${mode}">${label}</option>`,
    );
    return html`<div class="chat-scroll" tabindex="0">
        <ol class="chat-log plain themed theme-light"></ol>
      </div>
      <div class="chat-form">
        <select id="roll-mode" aria-label="Roll mode">
          ${modes}
        </select>
        ${game.user.isGM && html`<button type="button" data-action="flush">Clear</button>`}
        <input
          type="text"
          id="chat-message"
          aria-label="Chat message"
          placeholder="Say something, or /r 2d6"
          autocomplete="off"
        />
      </div>`;
  }
  _replaceHTML(markup, content, { isFirstRender }) {
    if (isFirstRender) super._replaceHTML(markup, content);
  }

  async _onFirstRender() {
    this._createContextMenu(() => [], ".message[data-message-id]", {
      hookName: "getChatMessageContextOptions",
    });
    this.element.querySelector(".chat-scroll").onscroll = () => (this.#hasScrolled = true);
    const mode = this.element.querySelector("#roll-mode");
    mode.value = selectedMode();
    mode.onchange = () => game.settings.set("core", modeSetting(), mode.value);
    onChange("Setting", () => (mode.value = selectedMode()));
    this.element.querySelector("#chat-message").onkeydown = ({ key, target }) => {
      if (key !== "Enter" || !target.value.trim()) return;
      this.processMessage(target.value).then(
        () => (target.value = ""),
        (error) => ui.notifications.warn(error.message),
      );
    };
    // As in Foundry, the log's first messages are drawn before the ready hook.
    for (const message of game.messages) await this.postOne(message);
  }

  async processMessage(text) {
    const speaker = ChatMessage.getSpeaker();
    const formula = text.match(/^\/r(?:oll)? (.+)/)?.[1];
    if (formula)
      return Roll.create(formula, ChatMessage.getSpeakerActor(speaker)?.getRollData()).toMessage({ speaker });
    return ChatMessage.create({ content: text, speaker });
  }

  #row(id) {
    return this.element.querySelector(`.chat-log > [data-message-id="${id}"]`);
  }
  #enqueue(job) {
    return track((this.#queue = this.#queue.then(job).catch(console.error)));
  }

  postOne(message) {
    return message.visible ? this.updateMessage(message) : undefined;
  }
  /** As in core, this draws a message whether or not the user may see it. */
  updateMessage(message) {
    return this.#enqueue(async () => {
      if (!game.messages.has(message.id)) return this.#row(message.id)?.remove();
      const fresh = await message.renderHTML();
      const old = this.#row(message.id);
      if (old) return old.replaceWith(fresh);
      const later = game.messages.contents.slice(game.messages.contents.indexOf(message) + 1);
      const next = game.ready ? later.map(({ id }) => this.#row(id)).find(Boolean) : null;
      this.element.querySelector(".chat-log").insertBefore(fresh, next ?? null);
      this.scrollBottom();
    });
  }
  deleteMessage(id) {
    return this.#enqueue(() => this.#row(id)?.remove());
  }
  /** The scroller's column is reversed, so it stays at the bottom until it is scrolled. */
  scrollBottom() {
    if (this.#hasScrolled) this.element.querySelector(".chat-scroll").scrollTop = 0;
  }
}
