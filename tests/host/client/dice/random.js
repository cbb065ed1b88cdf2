/** Faces waiting to be rolled, as [sides, face], and every die rolled so far. */
export const script = { waiting: [], rolled: [], seed: crypto.getRandomValues(new Uint32Array(1))[0] };
let sidesWanted;

function seeded() {
  script.seed = (script.seed + 0x9e3779b9) >>> 0;
  let mixed = Math.imul(script.seed ^ (script.seed >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

export function randomUniform() {
  if (!sidesWanted || !script.waiting.length) return seeded();
  const [sides, face] = script.waiting.shift();
  if (sides !== sidesWanted) {
    const error = new Error(`A d${sidesWanted} was rolled where the script has a d${sides} showing ${face}.`);
    console.error(error);
    throw error;
  }
  return 1 - (face - 0.5) / sides;
}

/** A low random number gives a high face. */
export function drawFace(sides) {
  sidesWanted = sides;
  try {
    const face = Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides);
    script.rolled.push([sides, face]);
    return face;
  } finally {
    sidesWanted = undefined;
  }
}
