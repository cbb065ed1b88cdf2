import { FIRST_ADVENTURE, setUpAdventure } from "../../../actions/adventure/set-up";
import { GreetingModel } from "../../../models/cards/party";
import { TOOLS } from "../../party/tools";
import type { Card } from "../card";

const greeting: Card<GreetingModel> = {
  model: GreetingModel,
  template: "chat/greeting",
  context: () => ({}),
  buttons: { ...TOOLS, adventure: () => setUpAdventure(FIRST_ADVENTURE) },
};

export const cards = { greeting };

declare module "../registry" {
  interface Cards extends Readonly<typeof cards> {}
}
