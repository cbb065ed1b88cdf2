import { record, text } from "../fields";

function requestSchema() {
  return { name: text(), payload: record<Record<string, unknown>>(), ticket: text(), refusal: text() };
}

export type RequestSchema = ReturnType<typeof requestSchema>;

/** What a user asks the active GM to do. It is never shown, and is deleted once it is answered. */
export class RequestModel extends foundry.abstract.TypeDataModel<RequestSchema, ChatMessage.Implementation> {
  static override defineSchema(): RequestSchema {
    return requestSchema();
  }

  /** Data version 1 packed two payloads into text. */
  static override migrateData(source: { payload?: Record<string, unknown> }) {
    const { actors, data } = source.payload ?? {};
    if (typeof actors === "string") Object.assign(source.payload ?? {}, { actors: actors.split(" ") });
    try {
      if (typeof data === "string") Object.assign(source.payload ?? {}, { data: JSON.parse(data) });
    } catch {
      // It stays text, and the request is refused.
    }
    return source;
  }
}
