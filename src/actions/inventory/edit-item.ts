/** Saves values by their paths. Foundry replaces an array whole, so a change within one sends the outermost array. */
export async function editItem(item: Item.Implementation, changes: Record<string, unknown>): Promise<void> {
  // A sheet closes when its item is deleted, with whatever was being typed.
  if (!item.pack && !(item.parent?.items ?? game.items).has(item.id ?? "")) return;
  const source = item.toObject();
  const update = Object.entries(changes).map(([path, value]) => {
    const [outermost = path] = path.split(/\.\d/);
    foundry.utils.setProperty(source, path, value);
    return [outermost, foundry.utils.getProperty(source, outermost)];
  });
  await item.update(Object.fromEntries(update));
}
