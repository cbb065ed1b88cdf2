import { settleLights } from "../actions/inventory/gear";

/** Torches and lanterns burn down with the clock, also while no GM was there. */
export function listenForLights(): void {
  for (const hook of ["updateWorldTime", "userConnected", "canvasReady", "ready"] as const)
    Hooks.on(hook, () => void settleLights());
}
