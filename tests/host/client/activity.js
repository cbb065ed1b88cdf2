/** What is in flight on this client, so that a test can wait for quiet. */
export const activity = { pending: 0, count: 0 };

export async function track(promise) {
  activity.pending++;
  activity.count++;
  try {
    return await promise;
  } finally {
    activity.pending--;
  }
}

export function debounce(callback, delay) {
  let cancel;
  return function (...args) {
    cancel?.();
    track(
      new Promise((resolve) => {
        const timer = setTimeout(() => (resolve(), callback.apply(this, args)), delay);
        cancel = () => (clearTimeout(timer), resolve());
      }),
    );
  };
}

/** Runs a callback whose failure Foundry logs and survives. */
export function safely(callback) {
  try {
    return callback();
  } catch (error) {
    console.error(error);
  }
}

/** Tells the practice table's own panels what changed. A system never sees these events. */
export const changes = new EventTarget();
export const announce = (type) => changes.dispatchEvent(new Event(type));
export function onChange(types, listener) {
  for (const type of types.split(" ")) changes.addEventListener(type, () => listener());
}
