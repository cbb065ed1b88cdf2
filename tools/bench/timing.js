const WARM_UP = 3;
const RUNS = 9;

/** How often `median` calls what it times. */
export const CALLS = WARM_UP + RUNS;

/** The median of the milliseconds that `timed`, run in the page, reports. */
export async function median(client, timed, ...args) {
  const times = [];
  for (let run = 0; run < CALLS; run++) times.push(await client.act(timed, ...args));
  return times.slice(WARM_UP).sort((a, b) => a - b)[(RUNS - 1) / 2];
}

/** A row for the times under `key` at a small size and at ten times that. */
export function timeRow(what, [small, large], key, limit = 12) {
  const ratio = large[key] / small[key];
  const [from, to] = [small[key], large[key]].map((time) => `${Number(time.toPrecision(3))} ms`);
  return [what, `${from}, ${to}: ×${ratio.toFixed(1)}`, `×${limit}`, ratio <= limit];
}
