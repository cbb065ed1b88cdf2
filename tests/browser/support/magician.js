/** A magician knows only some of the list, so this asks about until one offers all of these services. */
export function magicianWith(gm, ...keys) {
  return gm.act(async (wanted) => {
    for (let asked = 0; asked < 60; asked++) {
      const offer = await game.system.api.showOffer("magician");
      if (wanted.every((key) => offer.system.wares.some((ware) => ware.key === key))) return offer;
      await offer.delete();
    }
    throw new Error(`No magician offers ${wanted.join(" and ")}.`);
  }, keys);
}
