import { MACRO_TYPES } from "../../common/constants.js";
import { ClientDocument } from "./client-document.js";
import { filed, ForeignDocumentField, id, image, name, text } from "./fields.js";

const AsyncFunction = (async () => {}).constructor;

export class Macro extends ClientDocument {
  static documentName = "Macro";
  static defineSchema() {
    return {
      _id: id(),
      name: name(),
      type: text({ initial: "chat", choices: Object.values(MACRO_TYPES) }),
      author: new ForeignDocumentField("users", { initial: () => game.user.id }),
      img: image("icons/svg/dice-target.svg"),
      scope: text({ initial: "global" }),
      command: text(),
      ...filed(),
    };
  }

  get isAuthor() {
    return this.author === game.user;
  }
  get canExecute() {
    return this.visible && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  execute({ speaker, actor, token, ...scope } = {}) {
    if (!this.canExecute) return void ui.notifications.warn(`You may not run the macro ${this.name}.`);
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    speaker ??= ChatMessage.getSpeaker({ actor, token });
    token ??= canvas.tokens?.get(speaker.token) ?? null;
    actor ??= token?.actor ?? game.actors.get(speaker.actor) ?? null;
    const names = { speaker, actor, token, character: game.user.character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(
      this,
      ...Object.values(names),
    );
  }
}
