import { inFeet, squaresBetween, type Footprint, type Metric } from "../rules/combat/distance";
import { tokensOf } from "./tokens";

type Placed = TokenDocument.Implementation;

/** In the order of `CONST.GRID_DIAGONALS`. Where diagonals are illegal, the way round is rectilinear. */
const DIAGONALS: Metric[] = [
  "equidistant",
  "exact",
  "approximate",
  "rectilinear",
  "alternating",
  "alternatingFromTwo",
  "rectilinear",
];
/** `CONST.GRID_TYPES.SQUARE`. */
const SQUARE = 1;

function metricOf({ grid }: Scene.Implementation): Metric {
  if (grid.type !== SQUARE) return "straight";
  return DIAGONALS[Number(foundry.utils.getProperty(grid, "diagonals"))] ?? "equidistant";
}

/** From what is stored, as a token's own position lags while its move is animated. */
function footprintOf(token: Placed, { grid }: Scene.Implementation): Footprint {
  const { x, y, width, height, elevation } = token._source;
  return { x: x / grid.size, y: y / grid.size, width, height, elevation: elevation / grid.distance };
}

/** Why there is no distance: the two are not on one scene, or its units are not known. */
export type Unmeasured = "tokens" | "units";

/** Infinity for tokens that are not on one scene. */
export function squaresBetweenTokens(from: Placed, to: Placed, metric: Metric): number {
  const scene = from.parent;
  return scene && scene === to.parent
    ? squaresBetween(footprintOf(from, scene), footprintOf(to, scene), metric)
    : Infinity;
}

/** Between any two tokens, whether or not their scene is being viewed. */
export function feetBetweenTokens(from: Placed, to: Placed): number | Unmeasured {
  const scene = from.parent;
  if (!scene || scene !== to.parent) return "tokens";
  const squares = squaresBetweenTokens(from, to, metricOf(scene));
  return inFeet(squares * scene.grid.distance, scene.grid.units) ?? "units";
}

/** Of an actor's tokens on the scene being viewed, the one that the user has picked out, or else the first. */
function tokenOf(actor: Actor.Implementation, picked: Iterable<{ document: Placed }>): Placed | undefined {
  const own = tokensOf(actor).filter(({ parent }) => parent === canvas.scene);
  return [...picked].find(({ document }) => own.includes(document))?.document ?? own[0];
}

/** From the token that the user has selected to the one targeted, where an actor has several. */
export function feetToTarget(
  actor: Actor.Implementation,
  target?: Actor.Implementation,
): number | Unmeasured {
  const from = tokenOf(actor, canvas.tokens?.controlled ?? []);
  const to = target && tokenOf(target, game.user.targets);
  return from && to ? feetBetweenTokens(from, to) : "tokens";
}
