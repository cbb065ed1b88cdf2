import { requestShares } from "../../actions/party/spoils";
import { charactersAt, livingAmong, typedXp, xpText } from "../../actions/party/share";
import { gmIds } from "../../foundry/chat";
import { nameOf } from "../../foundry/creatures";
import { t } from "../../foundry/text";
import { SpoilsModel } from "../../models/cards/party";
import { listenForControls } from "../shared/controls";
import { renderTemplate } from "../shared/templates";
import { fieldIn, listenForEnter, TOOLS } from "./tools";

/** With one id there can be only one greeting, even if two GMs arrive in the same instant. */
const GREETING_ID = "grizzledGreeting";

export async function greet(): Promise<void> {
  await game.settings.set("grizzled", "greeted", true);
  if (game.messages.has(GREETING_ID)) return;
  const greeting = { _id: GREETING_ID, content: t("Greeting.title"), whisper: gmIds() };
  await ChatMessage.implementation.create({ ...greeting, type: "greeting" }, { keepId: true });
}

export async function drawGreeting(content: HTMLElement): Promise<void> {
  content.innerHTML = await renderTemplate("party/greeting", {});
  listenForControls(content, TOOLS);
}

function foeRows({ foes }: SpoilsModel) {
  const rows = new Map<string, { name: string; count: number; xp: number }>();
  for (const { name, xp } of foes) {
    const row = rows.get(name) ?? { name, count: 0, xp: 0 };
    rows.set(name, { name, count: row.count + 1, xp: row.xp + xp });
  }
  return [...rows.values()].map((row) => ({ ...row, xp: xpText(row.xp) }));
}

export async function drawSpoils(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  const card = message.system;
  if (!(card instanceof SpoilsModel)) return;
  const total = card.foes.reduce((sum, { xp }) => sum + xp, 0);
  content.innerHTML = await renderTemplate("party/spoils", {
    total,
    worth: xpText(total),
    foes: foeRows(card),
    names: livingAmong(charactersAt(card.fighters)).map(nameOf).join(", "),
    given: card.given === null ? "" : xpText(card.given),
  });
  listenForControls(content, {
    give: () => requestShares({ offer: message.id ?? "", xp: typedXp(fieldIn(content, "xp").value) }),
  });
  listenForEnter(content);
}
