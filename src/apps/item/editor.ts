import { inQueue } from "../../writer/queue";
import { reasonOf, refuse } from "../../foundry/refusal";
import { t } from "../../foundry/text";
import { catalogueFor, type Catalogue } from "./catalogue";
import type { SetAside } from "./effects-form";
import { fieldLabel, type Block, type Control, type List } from "./form";
import { sectionsOf } from "./sections";

interface Fault {
  label: string;
  typed: string;
  reason: string;
}

function flattened(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) =>
    "rows" in block ? [block, ...flattened(block.rows.flatMap((row) => row.blocks))] : [block],
  );
}

/** Keeps what is noted by path with its row, when the row at `index` of `list` is removed. */
function closeGap<Note>(notes: Map<string, Note>, list: string, index: number): void {
  const inList = [...notes].filter(([path]) => path.startsWith(`${list}.`));
  for (const [path] of inList) notes.delete(path);
  for (const [path, note] of inList) {
    const [row, ...rest] = path.slice(list.length + 1).split(".");
    const at = Number(row);
    if (at !== index) notes.set([list, at > index ? at - 1 : at, ...rest].join("."), note);
  }
}

/** Writes one field at a time to an item, and holds on to what it had to refuse. */
export class Editor {
  readonly #faults = new Map<string, Fault>();
  readonly #setAside: SetAside = new Map();

  constructor(private readonly item: Item.Implementation) {}

  view(catalogue: Catalogue) {
    const sections = sectionsOf(this.item, catalogue, this.#setAside);
    const paths = this.#blocks(catalogue).map(({ path }) => path);
    for (const path of this.#faults.keys()) if (!paths.includes(path)) this.#faults.delete(path);
    return {
      name: this.#viewOf(this.#name()),
      sections: sections.map((section) => ({ ...section, blocks: section.blocks.map(this.#viewOf) })),
    };
  }

  enter(path: string, typed: string): Promise<void> {
    return this.#queued(async (blocks) => {
      if (path === "system.description") return this.#store(path, typed);
      const control = blocks.find((block): block is Control => block.path === path && "read" in block);
      if (!control) return;
      try {
        const value = control.read(typed);
        this.#faults.delete(path);
        await this.#store(control.storeAt ?? path, value);
      } catch (error) {
        const reason = reasonOf(error);
        if (reason === null) throw error;
        this.#faults.set(path, { label: control.label, typed, reason });
      }
    });
  }

  /** Gives the new row's path. */
  add(path: string): Promise<string> {
    return this.#queued(async (blocks) => {
      const list = blocks.find((block): block is List => block.path === path && "rows" in block);
      if (list) await this.#store(path, [...this.#entries(path), list.blank]);
      return `${path}.${list?.rows.length}`;
    });
  }

  remove(list: string, row: string): Promise<void> {
    const index = Number(row.slice(list.length + 1));
    return this.#queued(async () => {
      if (index >= this.#entries(list).length) return;
      closeGap(this.#faults, list, index);
      closeGap(this.#setAside, list, index);
      await this.#store(list, this.#entries(list).toSpliced(index, 1));
    });
  }

  takeFaults(): Promise<Fault[]> {
    return inQueue([this.item.uuid], async () => {
      const faults = [...this.#faults.values()];
      this.#faults.clear();
      return faults;
    });
  }

  #name(): Control {
    const read = (typed: string) => typed.trim() || refuse("noName");
    return { input: "text", path: "name", label: fieldLabel("name"), value: this.item.name, read };
  }

  #blocks(catalogue: Catalogue): Block[] {
    const sections = sectionsOf(this.item, catalogue, this.#setAside);
    return [this.#name(), ...flattened(sections.flatMap(({ blocks }) => blocks))];
  }

  /** Each change starts from what the last one left, so two quick edits to one list both land. */
  #queued<Result>(work: (blocks: Block[]) => Promise<Result>): Promise<Result> {
    return inQueue([this.item.uuid], async () => work(this.#blocks(await catalogueFor(this.item))));
  }

  #entries(path: string): unknown[] {
    const stored = foundry.utils.getProperty(this.item.toObject(), path);
    return Array.isArray(stored) ? stored : [];
  }

  /** Foundry replaces an array whole, so a change within one sends the outermost array around it. */
  async #store(path: string, value: unknown): Promise<void> {
    const { item } = this;
    // A sheet closes when its item is deleted, with whatever was being typed.
    if (!item.pack && !(item.parent?.items ?? game.items).has(item.id ?? "")) return;
    const [outermost = path] = path.split(/\.\d/);
    const source = item.toObject();
    foundry.utils.setProperty(source, path, value);
    await item.update({ [outermost]: foundry.utils.getProperty(source, outermost) });
  }

  readonly #viewOf = (block: Block): object => {
    if ("read" in block) {
      const fault = this.#faults.get(block.path);
      return { ...block, value: fault?.typed ?? block.value, fault: fault?.reason };
    }
    const rows = block.rows.map((row, index) => ({
      ...row,
      name: t(`ItemSheet.row.${block.noun}`, { number: index + 1 }),
      blocks: row.blocks.map(this.#viewOf),
    }));
    return { ...block, rows, add: t(`ItemSheet.add.${block.noun}`) };
  };
}
