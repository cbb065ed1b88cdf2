import type { EditableRow } from "../../actions/import/table";
import { t } from "../../foundry/text";
import type { TableRow } from "../../importers";
import { listRanges } from "../../importers/table/die";
import { locationOf, severityOf } from "../../rules/life/injuries";
import { clamp } from "../../rules/common/sums";
import type { TableKey } from "../../rules/common/tables";
import { LOCATIONS } from "../../rules/common/vocabulary";
import { optionsFor } from "../shared/dialogs/form";
import { groupOf, linkTypeOf, shelf, type Shelf } from "./table-kinds";

/** Each row holds a long list of items, so only a page of rows is ever drawn. */
const PAGE = 50;
const LONGEST_SHOWN = 600;

/** The rows of one table while the GM links them to items and says which are fatal. */
export class RowList {
  readonly changed = new Set<EditableRow>();
  readonly #shelves: Shelf[];
  #page = 0;

  constructor(
    private readonly key: TableKey,
    shelves: Shelf[],
    public rows: EditableRow[] = [],
  ) {
    const listed = new Set(shelves.flatMap(({ entries }) => entries.map(({ uuid }) => uuid)));
    const others = new Map(
      rows.flatMap(({ link }) => (link && !listed.has(link.uuid) ? [[link.uuid, link]] : [])),
    );
    this.#shelves = [...shelves, ...shelf(t("Paste.table.otherLinks"), others.values())];
  }

  /** Takes newly parsed rows. Settings go with a row's words, so that mending a number or a typo elsewhere keeps them. */
  replace(read: TableRow[]): void {
    const byText = new Map<string, EditableRow[]>();
    for (const row of this.rows.toReversed()) {
      if (!byText.get(row.text)?.push(row)) byText.set(row.text, [row]);
    }
    this.rows = read.map((row) => ({
      link: null,
      fatal: false,
      location: "",
      ...byText.get(row.text)?.pop(),
      ...row,
    }));
    this.changePage(0);
  }

  changePage(pages: number): void {
    this.#page = clamp(this.#page + pages, 0, Math.max(0, Math.ceil(this.rows.length / PAGE) - 1));
  }

  edit(index: number, input: HTMLInputElement): void {
    const row = this.rows[index];
    if (!row) return;
    const { setting } = input.dataset;
    if (setting === "fatal") row.fatal = input.checked;
    else if (setting === "location") row.location = input.value;
    else
      row.link =
        this.#shelves.flatMap(({ entries }) => entries).find(({ uuid }) => uuid === input.value) ?? null;
    this.changed.add(row);
  }

  view() {
    const group = groupOf(this.key);
    const linkType = linkTypeOf(this.key);
    const first = this.#page * PAGE;
    const rows = this.rows.slice(first, first + PAGE).map((row, at) => {
      const words = { name: "", text: row.text, location: row.location };
      const severity = group === "severity" ? severityOf(words) : null;
      return {
        index: first + at,
        rolls: listRanges([row.range]),
        text: severity === null ? row.text.slice(0, LONGEST_SHOWN) : t("Paste.table.severity", { severity }),
        cut: row.text.length > LONGEST_SHOWN,
        // A number is looked up on the injury tables, which hold the links.
        linkable: severity === null || !!row.link,
        link: row.link?.uuid ?? "",
        fatal: row.fatal,
        location: locationOf(words),
      };
    });
    const last = first + rows.length;
    return {
      rows,
      shelves: this.#shelves,
      linkLabel:
        linkType && game.i18n.localize(`TYPES.${linkType === "monster" ? "Actor" : "Item"}.${linkType}`),
      canKill: group !== "location" && group !== "profession" && group !== "encounters",
      locations: group === "location" && optionsFor(LOCATIONS, "Location"),
      pages: this.rows.length > PAGE && { first: first + 1, last, count: this.rows.length },
    };
  }
}
