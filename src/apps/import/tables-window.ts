import { useTable } from "../../actions/import/table";
import { documentAt } from "../../foundry/packs";
import { attempt, refuse } from "../../foundry/refusal";
import { settings } from "../../foundry/settings";
import { chosenTable, defaultTable } from "../../foundry/tables";
import { TABLE_KEYS, type TableKey } from "../../rules/common/tables";
import { isOneOf } from "../../rules/common/vocabulary";
import { onChange } from "../shared/changes";
import { asActions, dataOf } from "../shared/controls";
import { templatePath } from "../shared/templates";
import { editRows, pasteTable } from "./rows-window";
import { GROUPS, keysIn, tableShelves } from "./table-kinds";
import { ImportingWindow, showOnce } from "./window";

const ID = "gz-own-tables";

function keyAt(element: EventTarget | null): TableKey {
  const key = dataOf(element as HTMLElement, "table");
  return isOneOf(TABLE_KEYS, key) ? key : refuse("dropOnALine");
}

async function useDropped(event: DragEvent): Promise<void> {
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const key = keyAt(event.target);
  const table = data instanceof Object && (await documentAt(String(foundry.utils.getProperty(data, "uuid"))));
  await useTable(key, table instanceof RollTable ? table.uuid : refuse("notATable"));
}

class OwnTables extends ImportingWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["gz-own-tables"],
    window: { title: "GRIZZLED.OwnTables.title" },
    position: { width: 720, height: 680 },
    tag: "form",
    form: {
      submitOnChange: true,
      handler: ({ target }: Event) =>
        attempt(() => useTable(keyAt(target), (target as HTMLSelectElement).value)),
    },
    actions: asActions({
      paste: (button) => pasteTable(keyAt(button)),
      rows: async (button) =>
        editRows(keyAt(button), (await chosenTable(keyAt(button))) ?? refuse("tableGone")),
      view: async (button) => {
        const table = (await chosenTable(keyAt(button))) ?? (await defaultTable(keyAt(button)));
        await table.sheet?.render(true);
      },
      reset: (button) => {
        // The button goes when the page is redrawn, and the focus would be lost with it.
        button.closest("li")?.querySelector("select")?.focus();
        return useTable(keyAt(button), "");
      },
    }),
  };

  static override PARTS = { tables: { template: templatePath("import/tables"), scrollable: [""] } };

  protected override async _prepareContext() {
    const shelves = await tableShelves();
    const listed = new Set(shelves.flatMap(({ entries }) => entries.map(({ uuid }) => uuid)));
    const line = async (key: TableKey) => {
      const uuid = settings.tables()[key] ?? "";
      const usable = !!(await chosenTable(key));
      return { key, uuid, usable, broken: !!uuid && !usable, gone: !!uuid && !listed.has(uuid) };
    };
    const groups = GROUPS.map(async (key) => ({ key, lines: await Promise.all(keysIn(key).map(line)) }));
    return { shelves, groups: await Promise.all(groups) };
  }

  protected override async _onFirstRender(): Promise<void> {
    const { element } = this;
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      void attempt(() => useDropped(event));
    });
  }
}

onChange(
  [
    "createSetting",
    "updateSetting",
    "createRollTable",
    "updateRollTable",
    "deleteRollTable",
    "createTableResult",
    "deleteTableResult",
  ],
  redraw,
);

let redrawing: Promise<unknown> | undefined;

/** One write may call a hook for each of a table's rows, and they share one redrawing. */
function redraw(): void {
  redrawing ??= Promise.resolve().then(() => {
    redrawing = undefined;
    return foundry.applications.instances.get(ID)?.render();
  });
}

export const showTables = (): Promise<void> => showOnce(ID, (options) => new OwnTables(options));
