import { requireTranslated } from "../../actions/self-check/expect";
import { openCreation } from "../creation/open";
import { openPasteMonster, openTables } from "../import/register";
import { openMarket } from "../market/market-window";

/** Opening one of these changes nothing. */
export const WINDOWS = {
  creation: openCreation,
  market: openMarket,
  paste: openPasteMonster,
  tables: openTables,
};

/** A window that the GM had open stays open, with whatever is in it. */
export async function openWindow(show: () => Promise<void>): Promise<void> {
  const ours = () =>
    [...foundry.applications.instances.values()].filter(({ options }) =>
      options.classes.includes("grizzled"),
    );
  const before = ours();
  const opened = () => ours().filter((app) => !before.includes(app));
  try {
    await show();
    for (const { element } of opened()) requireTranslated(element);
  } finally {
    for (const app of opened()) await app.close({ animate: false });
  }
}
