import { Connection } from "./connection.js";
import { whilePainted } from "./stage.js";

/* global standIn */

/** What one user does and sees. Every method that changes something waits until the world is quiet. */
export class Client extends Connection {
  get chat() {
    return this.page.locator("#chat .chat-message");
  }
  get lastCard() {
    return this.chat.last();
  }
  get tracker() {
    return this.page.locator("#combat");
  }
  get dialog() {
    return this.page.locator("dialog.application").last();
  }

  /** The card of a message, the row of a combatant by name, and a token on the map. */
  card(message) {
    return this.page.locator(`#chat [data-message-id="${message.id}"]`);
  }
  combatant(name) {
    return this.tracker.locator("li.combatant", { has: this.page.getByText(name, { exact: true }) });
  }
  token(token) {
    return this.page.locator(`#board .token[data-token-id="${token.id}"]`);
  }

  async click(locator, options) {
    await locator.click(options);
    await this.world.settle();
  }

  /** Clicks the button with this name, anywhere on the page or `within` a locator. */
  press(name, within = this.page, options) {
    return this.click(within.getByRole("button", { name }), options);
  }

  /** Types over what an input holds, and leaves it. */
  async fill(locator, text) {
    await locator.fill(String(text));
    await locator.press("Tab");
    await this.world.settle();
  }

  async drag(source, target, options) {
    await source.dragTo(target, options);
    await this.world.settle();
  }

  /** Queues dice as [sides, face, face, ...]. Any other die fails the test, as do dice left over. */
  dice(...groups) {
    const faces = groups.flatMap(([sides, ...shown]) => shown.map((face) => [sides, face]));
    const wrong = faces.find(([sides, face]) => !Number.isInteger(face) || face < 1 || face > sides);
    if (wrong) throw new Error(`A d${wrong[0]} cannot show ${wrong[1]}.`);
    return this.run((list) => void standIn.script.waiting.push(...list), faces);
  }

  /** Each of these gives what has come since it was last called. */
  rolled() {
    return this.act(() => {}).then(() => this.run(() => standIn.script.rolled.splice(0)));
  }
  shownDice() {
    return this.act(() => {}).then(() => this.run(() => standIn.shownDice.splice(0)));
  }
  notifications() {
    return this.act(() => {}).then(() =>
      this.run(() => standIn.notices.splice(0).map(({ message }) => message)),
    );
  }

  /** Opens the sheet of an actor, an item or a token's actor, and gives its window. */
  async openSheet(ref) {
    const id = await this.act(async (document) => {
      const { sheet } = document.documentName === "Token" ? document.actor : document;
      return (await sheet.render({ force: true })).id;
    }, ref);
    return this.page.locator(`[id="${id}"]`);
  }

  closeWindows() {
    return this.act(async () => {
      for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
    });
  }

  /** Shows "combat", "actors", "items", "tables", "journal", "compendium" or "settings", and gives it. */
  async sidebar(tab) {
    await this.run((name) => ui.sidebar.changeTab(name), tab);
    return this.page.locator(`#${tab}`);
  }

  /** Opens the pack that holds this key, and drags the entry with the mouse. */
  async dragFromPack(key, target, options) {
    const { uuid, id } = await this.act(async (wanted) => {
      const entry = await standIn.findInPacks(wanted);
      const app = await foundry.utils.parseUuid(entry.uuid).collection.render(true);
      return { uuid: entry.uuid, id: app.id };
    }, key);
    await this.drag(this.page.locator(`#${id} [data-uuid="${uuid}"]`), target, options);
    await this.run((appId) => foundry.applications.instances.get(appId).close(), id);
  }

  async contextMenu(locator, label) {
    await locator.click({ button: "right" });
    await this.click(this.page.locator("#context-menu .context-item", { hasText: label }));
  }

  /** Hovers, and gives the tooltip once it shows. */
  async tooltip(locator) {
    await this.page.mouse.move(0, 0);
    await locator.hover();
    const tooltip = this.page.locator("#tooltip.active");
    await tooltip.waitFor();
    return tooltip;
  }

  target(...tokens) {
    return this.act(
      (ids) => canvas.tokens.setTargets(ids),
      tokens.map(({ id }) => id),
    );
  }

  select(...tokens) {
    return this.act((list) => {
      canvas.tokens.releaseAll();
      for (const token of list) token.object.control({ releaseOthers: false });
    }, tokens);
  }

  /** Types into a token's bar: "-3" is a change, and "=-3" a value. Windows must not cover the token. */
  async typeOnBar(token, text) {
    await this.click(this.token(token), { button: "right" });
    const input = this.page.locator("#token-hud input");
    await input.fill(String(text));
    await input.press("Enter");
    await this.world.settle();
  }

  /** "public", "gm", "blind" or "self", on either version. */
  async rollMode(mode) {
    await this.page.locator("#roll-mode").selectOption(this.world.version < 14 ? `${mode}roll` : mode);
  }

  /** For many changes with no click, where layout would cost more than all else. The markup is still made. */
  hide(isHidden = true) {
    return this.run((on) => void (document.body.hidden = on), isHidden);
  }

  /** "light" or "dark". */
  theme(theme) {
    return this.run((name) => standIn.setTheme(name), theme);
  }

  async screenshot(path, locator = this.page) {
    await this.act(async () => void (await document.fonts.ready));
    return whilePainted(this.page, () => locator.screenshot({ path }));
  }

  leave() {
    return this.world.leave(this);
  }
}
