import { adoptTimes, dropStamp, stampExport, withAdoptedTimes } from "./imported-times";

const ICONS: Partial<Record<Item.SubType, string>> = {
  spell: "icons/spell-book.svg",
  scroll: "icons/scroll-unfurled.svg",
  weapon: "icons/broadsword.svg",
  power: "icons/dragon-breath.svg",
  armor: "icons/breastplate.svg",
  gear: "icons/swap-bag.svg",
  valuable: "icons/cut-diamond.svg",
  profession: "icons/anvil.svg",
  injury: "icons/ragged-wound.svg",
  corruption: "icons/evil-eyes.svg",
  rebuke: "icons/eclipse.svg",
  poison: "icons/poison-bottle.svg",
  disease: "icons/plague-doctor-profile.svg",
  curse: "icons/cursed-star.svg",
  service: "icons/two-coins.svg",
  hazard: "icons/wolf-trap.svg",
};

export class GrizzledItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const icon = ICONS[data.type];
    return icon ? { img: `systems/grizzled/${icon}` } : super.getDefaultArtwork(data);
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const item: Item.Implementation = this;
    const data = item.toObject();
    // An operation keeps the ids that it planned, and may write an item before it moves the clock.
    const isPlanned = !!item.parent && !!args[1].keepId;
    if (!item.pack && (isPlanned ? dropStamp(data) : adoptTimes(data)))
      item.updateSource({ system: data.system, flags: data.flags });
    return undefined;
  }

  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: Parameters<Item["toCompendium"]>[0],
    options?: Options,
  ): ClientDocument.ToCompendiumReturnType<"Item", Options> {
    const data = super.toCompendium(pack, options);
    stampExport(Object(data), !!this.pack);
    return data;
  }

  override importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(withAdoptedTimes(json));
  }
}
