/** A magician knows only some of the list, so this asks about until one offers all of these spells. */
export function magicianWith(gm, ...keys) {
  return gm.act(async (wanted) => {
    for (;;) {
      const offer = await game.system.api.showOffer("magician");
      const offers = (key) => offer.system.wares.some((ware) => ware.kind === "casting" && ware.key === key);
      if (wanted.every(offers)) return offer;
      await offer.delete();
    }
  }, keys);
}
