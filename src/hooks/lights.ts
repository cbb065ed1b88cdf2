import { settleLights } from "../actions/inventory/lights";

/** Torches and lanterns burn down with the clock. */
export function listenForLights(): void {
  for (const hook of ["updateWorldTime", "canvasReady"] as const) Hooks.on(hook, () => void settleLights());
}
