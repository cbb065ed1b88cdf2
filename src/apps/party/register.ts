import { attempt } from "../../foundry/refusal";
import { showParty } from "./party-window";

export async function openParty(): Promise<void> {
  await attempt(() => showParty());
}
