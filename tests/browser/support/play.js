/** What a user does at the table, in this system's own terms. */

/** What can be read there, with each card's arithmetic opened in place of its one line. */
export async function textOf(locator) {
  const text = await locator.evaluate((element) => {
    const closed = [...element.ownerDocument.querySelectorAll(".gz-arithmetic:not([open])")];
    const lines = [...element.querySelectorAll(".gz-totals")];
    const open = (isOpen) => {
      for (const details of closed) details.open = isOpen;
      for (const line of lines) line.style.display = isOpen ? "none" : "";
    };
    open(true);
    const { innerText } = element;
    open(false);
    return innerText;
  });
  return text.replace(/\s+/g, " ").trim();
}

export function outcomeOf(client) {
  return textOf(client.lastCard.locator(".gz-outcome"));
}

export function cardWith(client, text) {
  return client.chat.filter({ hasText: text }).last();
}

export function itemNames(actor, type) {
  return actor
    .source()
    .then(({ items }) => items.filter((item) => item.type === type).map(({ name }) => name));
}

export function statusesOf(client, actor) {
  return client.act((each) => [...each.statuses].sort(), actor);
}

/** Calls `game.system.api` as a macro would. */
export function api(client, name, ...args) {
  return client.act(
    async (action, ...given) => void (await game.system.api[action](...given)),
    name,
    ...args,
  );
}

/** Opens a sheet on one of its tabs, with no other window over it. */
export async function sheetOf(client, actor, tab = "fight") {
  await client.act(async (own) => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.hasFrame && app.document !== own) await app.close();
  }, actor);
  const sheet = await client.openSheet(actor);
  const link = sheet.locator(`[role=tab][data-tab=${tab}]:not(.active)`);
  if (await link.count()) await client.click(link);
  return sheet;
}

export async function useItem(client, actor, name, { shift = false } = {}) {
  const sheet = await sheetOf(client, actor);
  const button = sheet.locator("[data-action=useItem]:visible", {
    has: client.page.getByText(name, { exact: true }),
  });
  await client.click(button, { modifiers: shift ? ["Shift"] : [] });
}

export async function typeHp(client, actor, text) {
  await client.fill((await sheetOf(client, actor)).locator("[data-field=hp]"), text);
}

export async function setProwess(client, actor, use, points) {
  await client.click((await sheetOf(client, actor)).locator(`[data-use=${use}][data-points="${points}"]`));
}

export async function setStance(client, actor, name) {
  await client.press(name, (await sheetOf(client, actor)).locator(".gz-stances"));
}

export async function tracker(client, button) {
  await client.press(button, await client.sidebar("combat"));
}

/** A combat in its first round, with the tokens acting in the order given. */
export async function beginCombat(world, ...tokens) {
  const combat = await world.createCombat(...tokens);
  await world.anyone.act(
    async (fight, ids) => {
      const updates = fight.combatants.map(({ id, tokenId }) => ({
        _id: id,
        initiative: 99 - ids.indexOf(tokenId),
      }));
      await fight.updateEmbeddedDocuments("Combatant", updates);
      await game.system.api.startFight(fight);
    },
    combat,
    tokens.map(({ id }) => id),
  );
  return combat;
}

/** Opens every closed group in the tracker, so that its members have rows. */
export async function openGroups(client) {
  const closed = (await client.sidebar("combat")).locator(".gz-group-fold[aria-expanded=false]");
  while (await closed.count()) await client.click(closed.first());
}
