/** What Foundry adds to JavaScript's own objects. */
function extend(target, methods) {
  for (const [name, value] of Object.entries(methods))
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

extend(Math, { clamp: (value, min, max) => Math.min(Math.max(value, min), max) });
extend(Number, {
  isNumeric: (value) => ![null, ""].includes(value) && !Array.isArray(value) && !Number.isNaN(Number(value)),
});
extend(Number.prototype, {
  signedString() {
    return this < 0 ? `−${-this}` : `+${this}`;
  },
});
extend(String.prototype, {
  capitalize() {
    return this.charAt(0).toUpperCase() + this.slice(1);
  },
});
extend(Set.prototype, {
  first() {
    return this.values().next().value;
  },
  find(test) {
    return [...this].find(test);
  },
  some(test) {
    return [...this].some(test);
  },
  every(test) {
    return [...this].every(test);
  },
  filter(test) {
    return new Set([...this].filter(test));
  },
  map(change) {
    return new Set([...this].map(change));
  },
});
