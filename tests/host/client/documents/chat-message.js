import { CHAT_MESSAGE_STYLES } from "../../common/constants.js";
import * as f from "../../common/fields.js";
import { deprecated, isV14, refuse, unimplemented } from "../../common/strict.js";
import { safely } from "../activity.js";
import { TextEditor } from "../applications/text-editor.js";
import { cleanHTML } from "../clean-html.js";
import { element, html, parse, raw } from "../dom.js";
import { Hooks } from "../hooks.js";
import { applyMode } from "../modes.js";
import { ClientDocument } from "./client-document.js";
import { common, flag, ForeignDocumentField, id, number, subtype, text } from "./fields.js";

class RollField extends f.StringField {
  _cast(roll) {
    return typeof roll === "string" ? roll : JSON.stringify(roll);
  }
  _checkText(json) {
    if (!JSON.parse(json).evaluated) throw new Error("must be an evaluated Roll");
  }
}

async function contentOf(message) {
  const visible = message.isContentVisible;
  const rollData = message.getRollData();
  const content = visible ? await TextEditor.enrichHTML(cleanHTML(message.content), { rollData }) : "";
  if (!message.isRoll || parse(content).content.childElementCount) return content;
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate: !visible })))).join("");
}

async function coreElement(message, canDelete) {
  const whisperTo = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const classes = ["chat-message message flexcol", whisperTo && "whisper", message.blind && "blind"];
  const time = new Date(message.timestamp).toLocaleTimeString("en-GB", { timeStyle: "short" });
  return element(
    html`<li class="${classes.filter(Boolean).join(" ")}" data-message-id="${message.id}">
      <header class="message-header flexrow">
        <h4 class="message-sender">${message.isContentVisible ? message.alias : message.author?.name}</h4>
        <span class="message-metadata">
          <time class="message-timestamp">${time}</time>
          ${canDelete && html`<a class="message-delete" role="button" aria-label="Delete" data-action="deleteMessage"><i class="fa-solid fa-trash" inert></i></a>`}
        </span>
        ${whisperTo && html`<span class="whisper-to">To: ${whisperTo}</span>`}
        ${!message.isContentVisible && html`<span class="flavor-text">${message.author?.name} privately rolled some dice</span>`}
        ${message.flavor && html`<span class="flavor-text">${raw(cleanHTML(message.flavor))}</span>`}
      </header>
      <div class="message-content">${raw(await contentOf(message))}</div>
    </li>`,
  );
}

export class ChatMessage extends ClientDocument {
  static documentName = "ChatMessage";
  static defineSchema() {
    return {
      _id: id(),
      ...subtype("ChatMessage", "base"),
      style: number(0, { choices: Object.values(CHAT_MESSAGE_STYLES) }),
      author: new ForeignDocumentField("users", { initial: () => game.user.id }),
      timestamp: number(Date.now),
      flavor: new f.HTMLField(),
      content: new f.HTMLField(),
      speaker: new f.SchemaField({ scene: id(), actor: id(), token: id(), alias: text() }),
      whisper: new f.ArrayField(id()),
      blind: flag(),
      rolls: new f.ArrayField(new RollField()),
      sound: new f.FilePathField({ categories: ["AUDIO"] }),
      emote: flag(),
      ...common(),
    };
  }
  static migrateData(source) {
    const replaced = { user: "author", roll: "rolls", rollMode: "a mode applied to the data" };
    for (const [key, instead] of Object.entries(replaced))
      if (key in source) deprecated(`A message's "${key}"`, instead);
    return super.migrateData(source);
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.map((json) => safely(() => Roll.fromJSON(json))).filter(Boolean);
  }

  get alias() {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }
  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }
  get isAuthor() {
    return this._source.author === game.user.id;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }
  /** A blind message without rolls shows its content to its author. */
  get isContentVisible() {
    if (!this.visible) return false;
    return (
      !this.isRoll ||
      !this.whisper.length ||
      this.whisper.includes(game.user.id) ||
      (this.isAuthor && !this.blind)
    );
  }
  getUserLevel(user) {
    return this._source.author === user.id ? 3 : 0;
  }
  getRollData() {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }

  static get applyRollMode() {
    return isV14() ? deprecated("ChatMessage.applyRollMode", "applyMode") : applyMode;
  }
  static get applyMode() {
    return isV14() ? applyMode : deprecated("ChatMessage.applyMode", "applyRollMode");
  }
  applyRollMode(mode) {
    this.updateSource(this.constructor.applyRollMode({ whisper: this.whisper }, mode));
  }
  applyMode(mode) {
    this.updateSource(this.constructor.applyMode({ whisper: this.whisper }, mode));
  }

  /** Given an actor and no token, the alias is the actor's name: foundryvtt/pf2e#7141. */
  static getSpeaker({ scene = canvas.scene, actor, token, alias } = {}) {
    if (!actor && !token) [token, actor] = [canvas.tokens?.controlled[0], game.user.character];
    const found = token?.document ?? token ?? actor?.token ?? actor?.getActiveTokens(false, true)[0];
    return {
      scene: (found?.parent ?? scene)?.id ?? null,
      token: found?.id ?? null,
      actor: (found?.actor ?? actor)?.id ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }
  static getSpeakerActor(speaker) {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker.token)?.actor ??
      game.actors.get(speaker?.actor) ??
      null
    );
  }
  static getWhisperRecipients(name) {
    const wanted = name.toLowerCase();
    if (["gm", "dm"].includes(wanted)) return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((one) => one?.toLowerCase() === wanted),
    );
  }

  async renderHTML({ canDelete = game.user.isGM, ...options } = {}) {
    const own = await this.system.renderHTML?.({ canDelete, ...options });
    const rendered = own ?? (await coreElement(this, canDelete));
    const context = {
      message: this.toObject(false),
      user: game.user,
      author: this.author,
      alias: this.alias,
    };
    Hooks.callAll("renderChatMessageHTML", this, rendered, ...(own ? [] : [context]));
    return rendered;
  }

  async _preCreate(data, options, user) {
    if (options.rollMode || options.messageMode) unimplemented("a mode as an option of ChatMessage.create");
    return super._preCreate(data, options, user);
  }
  _onCreate(...args) {
    super._onCreate(...args);
    ui.chat.postOne(this);
  }
  _onUpdate(...args) {
    super._onUpdate(...args);
    if (this.visible) ui.chat.updateMessage(this);
    else ui.chat.deleteMessage(this.id);
  }
  _onDelete(...args) {
    super._onDelete(...args);
    ui.chat.deleteMessage(this.id);
  }
}
refuse(ChatMessage.prototype, "ChatMessage#", "user roll getHTML", "author, rolls and renderHTML");
