import { destinationFor, type Destination } from "../../actions/creation/destinations";
import { startCreation } from "../../actions/creation/make";
import { inQueue } from "../../writer/queue";
import { mayReplace } from "./replace";
import { CreationWindow } from "./window";

/** There is one window for each destination. Asking again brings it forward, with its rolls as they were. */
export function showCreation(destination: Destination): Promise<void> {
  const id = `gz-creation-${destination.key}`;
  return inQueue([`open ${id}`], async () => {
    const open = foundry.applications.instances.get(id);
    if (open instanceof CreationWindow) return open.maximize().then(() => open.bringToFront());
    // Dice that were thrown as the last window closed may still be rolling.
    const creation = await inQueue([id], () => startCreation(destination));
    await new CreationWindow(creation, id).render({ force: true });
  });
}

/** With no actor, it makes a new one. */
export async function openCreation(actor?: Actor.Implementation): Promise<void> {
  await showCreation(destinationFor(actor, mayReplace));
}
