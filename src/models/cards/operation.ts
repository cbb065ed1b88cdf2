import { ArrayField, record, text } from "../fields";

function operationSchema() {
  return {
    name: text(),
    ticket: text(),
    /** The id of the request that it answers. */
    request: text(),
    result: text(),
    steps: new ArrayField(record<Record<string, unknown>>()),
  };
}

export type OperationSchema = ReturnType<typeof operationSchema>;

/** The writes that an operation is about to make. It is never shown, and is deleted once they are made. */
export class OperationModel extends foundry.abstract.TypeDataModel<
  OperationSchema,
  ChatMessage.Implementation
> {
  static override defineSchema(): OperationSchema {
    return operationSchema();
  }
}
