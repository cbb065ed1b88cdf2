import { editItem } from "../../actions/inventory/edit-item";
import { attempt } from "../../foundry/refusal";

/** The typings for version 13 leave this element out. */
type SecretBlock = HTMLElement & { toggleRevealed(content: string): string };

/** Core's Reveal button saves only inside an editor, and an item's page shows its description without one. */
export async function toggleSecret(item: Item.Implementation, block: HTMLElement): Promise<void> {
  const secret = block as SecretBlock;
  const stored = String(foundry.utils.getProperty(item.toObject(), "system.description"));
  await attempt(() => editItem(item, { "system.description": secret.toggleRevealed(stored) }));
}
