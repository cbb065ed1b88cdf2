const tails = new Map<string, Promise<unknown>>();

/** Runs `job` once all earlier jobs on any of these keys are done. A job must not wait for another on its keys. */
export function inQueue<Result>(keys: readonly string[], job: () => Promise<Result>): Promise<Result> {
  const result = Promise.all(keys.map((key) => tails.get(key))).then(job);
  const tail = Promise.allSettled([result]).then(() => {
    for (const key of keys) if (tails.get(key) === tail) tails.delete(key);
  });
  for (const key of keys) tails.set(key, tail);
  return result;
}

/** Operations run one at a time, so each plans from all that the last one wrote. None may wait for a person. */
export function inWriterQueue<Result>(job: () => Promise<Result>): Promise<Result> {
  return inQueue(["writer"], job);
}
