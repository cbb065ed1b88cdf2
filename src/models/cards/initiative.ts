import { count, flag, listOf, text, whole } from "../fields";

function initiativeSchema() {
  return {
    round: count(),
    places: listOf({
      name: text(),
      members: count(1),
      natural: whole(),
      total: whole(),
      isMonster: flag(),
      hidden: flag(),
    }),
  };
}

export type InitiativeSchema = ReturnType<typeof initiativeSchema>;

export class InitiativeModel extends foundry.abstract.TypeDataModel<
  InitiativeSchema,
  ChatMessage.Implementation
> {
  static override defineSchema(): InitiativeSchema {
    return initiativeSchema();
  }
}
