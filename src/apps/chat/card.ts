import type { Controls } from "../shared/controls";

/** A message with its stored data. It is `this` in a card's buttons. */
export interface Posted<Data> {
  message: ChatMessage.Implementation;
  data: Data;
}

/** How one type of message is drawn, by each client for its own user. */
export interface Card<Data> {
  model: abstract new (...args: never[]) => Data;
  /** Its name under `templates/`. */
  template: string;
  /** Plain data for the template. */
  context(posted: Posted<Data>): object | Promise<object>;
  /**
   * By `data-action`. The chat log sees the same clicks, so avoid the names that core uses, such as `close`,
   * `tab`, `export` and `expandRoll`.
   */
  buttons?: Controls<Posted<Data>>;
  /** Called when a named field of the card has been changed. */
  onChange?(posted: Posted<Data>, field: HTMLInputElement): unknown;
  /** Called with the UUID of what is dropped on the card. */
  onDrop?(posted: Posted<Data>, uuid: string): unknown;
  /** The UUIDs of the actors and items that it shows. It is drawn again when a change to one alters its context. */
  shows?(data: Data): string[];
}
