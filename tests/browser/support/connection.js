import { received, sourceOf } from "./ref.js";

const sessions = new WeakMap();

/** One user's page: running code in it, and what went wrong or is still loading there. */
export class Connection {
  loading = new Set();
  loads = 0;
  #listeners;

  constructor(world, page, { key, _id, name }) {
    Object.assign(this, { world, page, key, id: _id, name });
    const report = (text) => world.errors.push(`${name}: ${text}`);
    const loaded = (request) => this.loading.delete(request);
    this.#listeners = Object.entries({
      pageerror: (error) => report(error.stack || error.message),
      console(message) {
        if (message.type() !== "error") return;
        report(
          message.text().startsWith("Failed to load")
            ? `${message.text()} ${message.location().url}`
            : message.text(),
        );
      },
      request: (request) => {
        if (request.resourceType() !== "script") return;
        this.loading.add(request);
        this.loads++;
      },
      requestfinished: loaded,
      requestfailed: loaded,
    });
    for (const [event, listener] of this.#listeners) page.on(event, listener);
  }

  detach() {
    for (const [event, listener] of this.#listeners) this.page.off(event, listener);
  }

  /** Tests ask this thousands of times, so it skips Playwright's costly wrapping. */
  async #evaluate(expression) {
    if (!sessions.has(this.page)) sessions.set(this.page, this.page.context().newCDPSession(this.page));
    const session = await sessions.get(this.page);
    const asked = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", asked);
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description ?? exceptionDetails.text);
    return result.value;
  }

  idle() {
    return this.#evaluate("standIn.idle()");
  }

  /** Runs a function in the page. It sees Foundry's globals and its arguments, and nothing of the test's. */
  async run(action, ...args) {
    const result = await this.#evaluate(`standIn.run(${JSON.stringify(String(action))}, ${sourceOf(args)})`);
    return received(this.world, result);
  }

  /** As `run`, and then waits for quiet. */
  async act(action, ...args) {
    const result = await this.run(action, ...args);
    await this.world.settle();
    return result;
  }
}
