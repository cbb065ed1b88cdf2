import { t } from "../../../foundry/text";
import { InitiativeModel } from "../../../models/cards/initiative";
import type { Card } from "../card";

const initiative: Card<InitiativeModel> = {
  model: InitiativeModel,
  template: "chat/initiative",
  context({ data: { round, places } }) {
    const { isGM } = game.user;
    return {
      subtitle: round ? t("Initiative.round", { round }) : "",
      places: places
        .filter(({ hidden }) => isGM || !hidden)
        .map((place) => ({ ...place, bonus: isGM || !place.isMonster ? place.total - place.natural : 0 })),
    };
  },
};

export const cards = { initiative };

declare module "../registry" {
  interface Cards extends Readonly<typeof cards> {}
}
