import { editItem } from "../../actions/inventory/edit-item";

const PICTURES = ["img", "system.magic.look.img"];

/** Saves the pictures in a submitted form that differ from those drawn. A look with none shows the item's own. */
export async function savePictures(item: Item.Implementation, form: Record<string, unknown>): Promise<void> {
  const drawn = (path: string) => foundry.utils.getProperty(item._source, path) || item._source.img;
  const chosen = PICTURES.filter((path) => typeof form[path] === "string" && form[path] !== drawn(path));
  if (chosen.length) await editItem(item, Object.fromEntries(chosen.map((path) => [path, form[path]])));
}
