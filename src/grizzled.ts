import { publishApi } from "./api";
import { registerImporting } from "./apps/import/register";
import { registerItemSheets } from "./apps/item/register";
import { redrawSheets } from "./apps/shared/redraw";
import { registerSelfCheck } from "./apps/self-check/register";
import { registerActorSheets } from "./apps/actor/register";
import { registerTemplates } from "./apps/shared/templates";
import { registerDocuments } from "./documents/register";
import { registerDataVersion } from "./foundry/data-version";
import { registerSettings } from "./foundry/settings";
import { registerStatuses } from "./foundry/statuses";
import { registerHooks } from "./hooks";
import { listenForCardRendering } from "./hooks/chat";

listenForCardRendering();

Hooks.once("init", () => {
  registerDocuments();
  registerStatuses();
  registerSettings(() => redrawSheets());
  registerTemplates();
  registerActorSheets();
  registerItemSheets();
  registerImporting();
  registerSelfCheck();
  registerDataVersion();
  registerHooks();
  publishApi();
});
