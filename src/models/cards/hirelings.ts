import { choice, count, flag, listOf, text } from "../fields";

export const GRIEVANCES = ["unpaid", "unfed", "danger", "masterFell"] as const;
export type Grievance = (typeof GRIEVANCES)[number];

function loyaltySchema() {
  return {
    why: choice(GRIEVANCES, "danger"),
    tests: listOf({ actor: text(), name: text(), total: count(), morale: count() }),
  };
}

export type LoyaltySchema = ReturnType<typeof loyaltySchema>;

/** Tells the GM how some hirelings' morale stood a test. */
export class LoyaltyModel extends foundry.abstract.TypeDataModel<LoyaltySchema, ChatMessage.Implementation> {
  static override defineSchema(): LoyaltySchema {
    return loyaltySchema();
  }
}

function applicantsSchema() {
  return {
    /** The UUIDs of the party that is hiring, and of the hireling that each applicant is a copy of. */
    party: text(),
    source: text(),
    calling: text(),
    img: text(),
    wage: count(),
    /** `id` is the id that their actor will have. */
    applicants: listOf({ id: text(), name: text(), quirk: text() }),
    /** The applicants' answers so far, under their id and that of the character who asked. */
    answers: new foundry.data.fields.TypedObjectField(flag()),
  };
}

export type ApplicantsSchema = ReturnType<typeof applicantsSchema>;

/** People who are looking for work. */
export class ApplicantsModel extends foundry.abstract.TypeDataModel<
  ApplicantsSchema,
  ChatMessage.Implementation
> {
  static override defineSchema(): ApplicantsSchema {
    return applicantsSchema();
  }
}
