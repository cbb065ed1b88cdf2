/** Any name that holds this must never reach a player. */
export const MARKER = "Zzyzx";
/** The same for a picture. */
export const MARKER_IMG = `systems/grizzled/icons/evil-eyes.svg?${MARKER}.svg`;

export const DISGUISE = "Pilgrim";
const DISGUISE_IMG = "systems/grizzled/icons/hooded-figure.svg";
const HP = { value: 500, max: 500 };

function villain(type, token) {
  const venom = {
    kind: "condition",
    status: "hindered",
    label: `${MARKER} venom`,
    duration: "1",
    unit: "turns",
  };
  return {
    type,
    name: MARKER,
    img: MARKER_IMG,
    prototypeToken: { name: MARKER, texture: { src: MARKER_IMG }, ...token },
    system: { hp: HP },
    items: [
      { from: "dagger", name: `${MARKER}'s fang`, system: { equipped: true, effects: [venom] } },
      { from: "torch", system: { quantity: 20 } },
      "elf-shot",
    ],
  };
}

/** A player's character, and the GM's creatures that are kept from the player in each of the ways. */
export async function setTable(world) {
  const hero = await world.createActor({
    type: "cleric",
    name: "Col",
    owner: "player1",
    system: { hp: HP, money: { carried: 1_000_000 } },
    items: [
      { from: "dagger", system: { equipped: true } },
      { from: "torch", system: { quantity: 50 } },
      "elf-shot",
    ],
  });
  const heroToken = await world.createToken(hero);
  const disguise = { name: DISGUISE, texture: { src: DISGUISE_IMG } };
  const monster = await world.createActor(villain("monster"));
  const linked = await world.createActor(villain("mage", { actorLink: true }));
  const lurker = await world.createActor(villain("monster"));
  const tokens = {
    disguised: await world.createToken(monster, { column: 2, ...disguise }),
    linked: await world.createToken(linked, { column: 3, ...disguise }),
    hiddenToken: await world.createToken(lurker, { column: 4, ...disguise }),
    hiddenCombatant: await world.createToken(lurker, { column: 5, ...disguise }),
  };
  const twin = await world.createToken(monster, { column: 6, ...disguise });
  const combat = await world.createCombat(heroToken, twin, ...Object.values(tokens));
  // Both are hidden after joining the tracker, so neither flag implies the other.
  await tokens.hiddenToken.update({ hidden: true, name: MARKER, "texture.src": MARKER_IMG });
  await world.gm.act(
    (token, name) => token.combatant.update({ hidden: true, name }),
    tokens.hiddenCombatant,
    MARKER,
  );
  const foes = Object.entries(tokens).map(([kind, token]) => ({
    kind,
    token,
    actor: token.actor,
    isHidden: kind.startsWith("hidden"),
    isMonster: kind !== "linked",
  }));
  return { world, gm: world.gm, player: world.player1, hero, heroToken, combat, foes };
}

/** Where the marker is on a user's page: in its markup, in what its fields hold, or in a notification. */
export async function leaksTo(client) {
  const notices = await client.notifications();
  return client.run(
    (marker, told) => {
      const values = [...document.querySelectorAll("input, textarea")].map(({ value }) => value);
      const page = [document.documentElement.outerHTML, ...values, ...told].join("\n");
      const places = [...page.matchAll(new RegExp(marker, "gi"))];
      return places.map(({ index }) => page.slice(Math.max(0, index - 90), index + 40));
    },
    MARKER,
    notices,
  );
}
