import { refuse } from "./refusal";

/** Wraps every `import()`. One fails when the connection drops, or the system was updated since the page loaded. */
export function lateScript<Exports>(loading: Promise<Exports>): Promise<Exports> {
  return loading.catch((error: unknown) => {
    console.warn(error);
    return refuse("scriptNotLoaded");
  });
}
