/* eslint-disable no-restricted-syntax -- A probe writes and listens with none of our code in between. */
import { becomes, fail, same, Untried } from "../../actions/self-check/expect";
import { postNote } from "../../actions/self-check/temporary";
import type { TestActors } from "../../actions/self-check/test-actors";
import { t } from "../../foundry/text";

const { ApplicationV2 } = foundry.applications.api;

type Message = ChatMessage.Implementation;

const rowOf = ({ id }: Message) => ui.chat.element.querySelector(`.chat-log [data-message-id="${id}"]`);

async function drawn(message: Message): Promise<Element> {
  await becomes("the message is in .chat-log", () => !!rowOf(message), true);
  return rowOf(message) ?? fail("missing", { what: ".chat-log [data-message-id]" });
}

async function tabPanels({ party: { sheet } }: TestActors): Promise<void> {
  if (!(sheet instanceof ApplicationV2)) fail("missing", { what: "sheet" });
  try {
    await sheet.render({ force: true });
    const panels = [...sheet.element.querySelectorAll<HTMLElement>('.tab[data-group="main"]')];
    const tabs = panels.map(({ dataset }) => dataset.tab ?? "");
    same("a tab with several panels", new Set(tabs).size < tabs.length, true);
    for (const tab of [...new Set(tabs)].toReversed()) {
      sheet.changeTab(tab, "main");
      const shown = panels.filter(({ classList }) => classList.contains("active"));
      same(
        ".tab.active",
        shown.map(({ dataset }) => dataset.tab).join(),
        tabs.filter((each) => each === tab).join(),
      );
    }
  } finally {
    await sheet.close({ animate: false });
  }
}

/** An empty sheet that cannot be edited, and yet asks for drops. */
class LockedSheet extends foundry.applications.sheets.ActorSheetV2 {
  drops = 0;

  protected override async _renderHTML(): Promise<void> {}

  protected override _replaceHTML(): void {}

  override get isEditable(): boolean {
    return false;
  }

  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDrop(): Promise<void> {
    this.drops++;
  }
}

async function sheetDrops({ fighter }: TestActors): Promise<void> {
  const sheet = new LockedSheet({ document: fighter });
  try {
    await sheet.render({ force: true });
    sheet.element.dispatchEvent(
      new DragEvent("drop", { cancelable: true, dataTransfer: new DataTransfer() }),
    );
    same("_onDrop calls", sheet.drops, 1);
  } finally {
    await sheet.close({ animate: false });
  }
}

async function cardSwap(): Promise<void> {
  const message = await postNote();
  const old = await drawn(message);
  const parent = old.parentElement;
  await message.update({ content: "Redrawn" });
  await becomes("the message is redrawn", () => rowOf(message)?.textContent.includes("Redrawn"), true);
  same("old.isConnected", old.isConnected, false);
  same("the parent is the same", rowOf(message)?.parentElement === parent, true);
}

async function unseenMessage(): Promise<void> {
  const message = await postNote();
  await drawn(message);
  Object.defineProperty(message, "visible", { value: false });
  let drawings = 0;
  const hook = Hooks.on("renderChatMessageHTML", ({ id }) => void (id === message.id && drawings++));
  try {
    // @ts-expect-error The typings of 13 leave out the log's methods, which the API docs list.
    await ui.chat.postOne(message);
    await message.update({ content: "Unseen" });
    // The log draws in order, so once a later message is there, this one has had its turn.
    await drawn(await postNote());
    same("renderChatMessageHTML calls", drawings, 0);
  } finally {
    Hooks.off("renderChatMessageHTML", hook);
  }
}

async function messageSender(): Promise<void> {
  const alias = t("SelfCheck.title");
  const element = await (await postNote({ speaker: { alias } })).renderHTML();
  same(".message-sender", element.querySelector(".message-sender")?.textContent.trim(), alias);
}

async function scriptOrder(): Promise<void> {
  const packages = [...document.scripts].flatMap(
    ({ src }) => /\/((?:systems|modules)\/[^/]+)\//.exec(src)?.[1] ?? [],
  );
  if (!packages.some((path) => path.startsWith("modules/"))) throw new Untried(t("SelfCheck.noModuleScript"));
  same("the first package's script", packages[0], `systems/${game.system.id}`);
}

/** What Foundry does on the page. */
export const PAGE_PROBES = {
  "tab-panels": tabPanels,
  "sheet-drops": sheetDrops,
  "card-swap": cardSwap,
  "unseen-message": unseenMessage,
  "message-sender": messageSender,
  "script-order": scriptOrder,
};
