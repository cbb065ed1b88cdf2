import { t } from "../../foundry/text";
import type { Character } from "../../models/kinds";
import { ask } from "../shared/dialogs/ask";

/** Asks before a character who has been played is made afresh. */
export async function mayReplace({ name }: Character): Promise<boolean> {
  const answers: ["keep" | "replace", string][] = [
    ["keep", t("Creation.replace.keep")],
    ["replace", t("Creation.replace.replace")],
  ];
  return (
    (await ask(t("Creation.replace.title"), t("Creation.replace.question", { name }), answers)) === "replace"
  );
}
