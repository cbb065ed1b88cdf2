/** The test's own count of what one character is owed. It shares no code with the system. */
export class Tally {
  bleeding = false;
  /** The last round that can take nothing more from them. */
  paidTo = 0;
  injuries = 0;
  marks = 0;

  constructor(hp, arrows) {
    Object.assign(this, { hp, arrows });
  }

  blow(amount, round) {
    this.hp -= amount;
    if (this.hp <= 0) this.injuries++;
    if (this.hp >= 0 || this.bleeding) return;
    this.bleeding = true;
    this.paidTo = Math.max(this.paidTo, round - 1);
  }

  cure(amount) {
    this.hp += amount;
    this.bleeding = false;
  }

  /** Each round that has ended costs one HP, however often the combat passes through it. */
  reach(round) {
    if (!this.bleeding || round - 1 <= this.paidTo) return;
    this.hp -= round - 1 - this.paidTo;
    this.paidTo = round - 1;
  }

  get owed() {
    const { hp, bleeding, arrows, injuries, marks } = this;
    return { hp, bleeding, icon: bleeding, arrows, injuries, marks };
  }
}

/** Runs in a page: the same figures, as that client has them. */
export function readFigures(actors) {
  return actors.map(({ system, items, statuses }) => ({
    hp: system.hp.value,
    bleeding: system.state === "bleeding",
    icon: statuses.has("bleeding"),
    arrows: items.find((item) => item.system.key === "arrows").system.quantity,
    injuries: system.pending.length + system.scars.filter(({ location }) => location).length,
    marks: items.filter(({ name }) => name === "Witch mark").length,
  }));
}

/** Runs in a page: all that it holds. */
export function readWorld() {
  const sources = (collection) => collection.map((document) => document.toObject());
  const { actors, scenes, combats, messages, time } = game;
  return { held: [actors, scenes, combats, messages].map(sources), time: time.worldTime };
}

/** Runs in a page: its connection dies at its nth write from now, just before that goes out or just after. */
export function cutAtWrite(nth, isSent) {
  const { send } = WebSocket.prototype;
  let writes = 0;
  WebSocket.prototype.send = function (text) {
    if (writes >= nth) return;
    if (JSON.parse(text).event === "write") writes++;
    if (writes < nth || isSent) send.call(this, text);
    if (writes === nth) this.close();
  };
}
