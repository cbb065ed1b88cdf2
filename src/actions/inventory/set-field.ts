import { refuse } from "../../foundry/refusal";
import { NumberField } from "../../models/fields";
import { cleanFormula } from "../../rules/common/formula";
import { isSigned, readNumber } from "../../rules/common/numbers";
import { isOneOf } from "../../rules/common/vocabulary";
import { merged } from "../../writer/changes";
import { worldDocument } from "../../writer/documents";
import { defineOperation } from "../../writer/operations";
import { oneOf, text } from "../../writer/payload";

type Edited = Actor.Implementation | Item.Implementation;

/** In these a leading sign means a change by that much. */
const TALLIES = ["system.xp", "system.quantity"] as const;

function valueFor(document: Edited, path: string, typed: string): string | number {
  if (path === "name") return typed.trim() || refuse("field.name");
  if (path === "system.hpFormula") return typed.trim() && cleanFormula(typed, ["level"]);
  const { system } = document;
  const field =
    system instanceof foundry.abstract.DataModel && system.schema.getField(path.slice("system.".length));
  if (!(field instanceof NumberField)) return typed;
  const isChange = isOneOf(TALLIES, path) && isSigned(typed);
  const value =
    (readNumber(typed) ?? NaN) + (isChange ? Number(foundry.utils.getProperty(document._source, path)) : 0);
  const [low, high] = [field.min ?? -Infinity, field.max ?? Infinity];
  if (value >= low && value <= high && (!field.integer || Number.isInteger(value))) return value;
  return refuse(field.integer ? "field.whole" : "field.number", {
    typed: typed.slice(0, 20),
    low,
    high: high.toLocaleString(game.i18n.lang),
  });
}

/** The writer adds to a tally, since it may be taking from the same one at that moment. */
const requestTally = defineOperation(
  "tally",
  { document: text, path: oneOf(TALLIES), typed: text },
  (asked, tx) => {
    const document = worldDocument(asked.document);
    if (!(document instanceof Actor.implementation || document instanceof Item.implementation))
      refuse("itemGone");
    if (!document.testUserPermission(tx.user, "OWNER")) refuse("gmOnly");
    tx.edit(document, (source) =>
      merged(source, { [asked.path]: valueFor(document, asked.path, asked.typed) }),
    );
  },
);

/** Saves one field as a user typed it, and nothing else. What the field cannot hold is refused, with the reason. */
export async function setField(document: Edited, path: string, typed: string | boolean): Promise<void> {
  if (isOneOf(TALLIES, path) && !document.pack)
    return void (await requestTally({ document: document.uuid, path, typed: String(typed) }));
  const changes: object = { [path]: typeof typed === "string" ? valueFor(document, path, typed) : typed };
  await document.update(changes);
}
