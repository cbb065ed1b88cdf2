const ICONS: Partial<Record<Item.SubType, string>> = {
  spell: "icons/spell-book.svg",
  scroll: "icons/scroll-unfurled.svg",
  weapon: "icons/broadsword.svg",
  armor: "icons/breastplate.svg",
  gear: "icons/swap-bag.svg",
  profession: "icons/anvil.svg",
  injury: "icons/ragged-wound.svg",
  corruption: "icons/evil-eyes.svg",
  rebuke: "icons/eclipse.svg",
  service: "icons/two-coins.svg",
};

export class GrizzledItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const icon = ICONS[data.type];
    return icon ? { img: `systems/grizzled/${icon}` } : super.getDefaultArtwork(data);
  }
}
