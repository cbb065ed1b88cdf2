import { greet } from "../actions/party/greeting";
import { warnIfNewer } from "../foundry/data-version";
import { reportIfMissing } from "../foundry/tables";
import { TABLE_KEYS } from "../rules/common/tables";

function reportMissingTables(): void {
  for (const key of TABLE_KEYS) void reportIfMissing(key);
}

/** What is checked as a world opens. */
export function listenForWorld(): void {
  Hooks.on("deleteRollTable", reportMissingTables);
  Hooks.once("ready", reportMissingTables);
  Hooks.once("ready", warnIfNewer);
  Hooks.once("ready", async () => {
    if (game.user.isActiveGM && !game.settings.get("grizzled", "greeted")) await greet();
  });
}
