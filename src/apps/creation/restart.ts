import { t } from "../../foundry/text";
import { ask } from "../shared/dialogs/ask";

export async function mayRestart(): Promise<boolean> {
  const answer = await ask(t("Creation.restart.button"), t("Creation.restart.question"), [
    ["keep", t("Creation.restart.keep")],
    ["restart", t("Creation.restart.button")],
  ]);
  return answer === "restart";
}
