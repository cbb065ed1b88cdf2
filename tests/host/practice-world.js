/** The table has its own welcome, and the adventure brings the scenes. */
export const PRACTICE_START = { scenes: [], settings: { "grizzled.greeted": true } };

const WELCOME = `<p><strong>A boat is going into the marsh.</strong></p>
<p>The Gamemaster runs [[/adventure drowned-chapel]]{The Drowned Chapel} from its journal, by pressing its buttons. For a fight at once, press [[/ambush 4 fen wreckers at reeds]]{Arrows from the reeds}.</p>
<p>Point at a foe and press T to target it, then click a weapon in the tracker. Double-click a token for its sheet and its spells.</p>
<p>"Play as" shows what a player sees. The rules are under Compendia.</p>`;

/** Runs on the GM's page when the practice table is first opened. */
export async function seedPracticeWorld() {
  await game.system.api.setUpAdventure("drowned-chapel");
  // The table opens on the map. The welcome has a button for the journal.
  for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  await ChatMessage.create({ content: WELCOME, speaker: { alias: "Practice table" } });
}
