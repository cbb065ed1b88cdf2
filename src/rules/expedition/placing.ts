/** A rectangle on the map, in squares. */
export interface MapArea {
  x: number;
  y: number;
  width: number;
  height: number;
}

const overlap = (a: MapArea, b: MapArea) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The square that is `squares` from the party, on the side with most room. With no party, the middle. */
export function meetingPlace(map: MapArea, party: MapArea | undefined, squares: number) {
  if (!party) return { x: Math.floor(map.x + map.width / 2), y: Math.floor(map.y + map.height / 2) };
  const [x, y] = [Math.round(party.x), Math.round(party.y)];
  const east = { room: map.x + map.width - 1 - x, dx: 1, dy: 0 };
  const sides = [
    { room: x - map.x, dx: -1, dy: 0 },
    { room: map.y + map.height - 1 - y, dx: 0, dy: 1 },
    { room: y - map.y, dx: 0, dy: -1 },
  ];
  const { room, dx, dy } = sides.reduce((best, side) => (side.room > best.room ? side : best), east);
  const far = Math.min(Math.floor(room), Math.max(1, Math.round(squares)));
  return { x: x + dx * far, y: y + dy * far };
}

export function isFree(map: MapArea, taken: readonly MapArea[], place: MapArea): boolean {
  return (
    place.x >= map.x &&
    place.y >= map.y &&
    place.x + place.width <= map.x + map.width &&
    place.y + place.height <= map.y + map.height &&
    !taken.some((each) => overlap(each, place))
  );
}

/** The free place on the map that is nearest to `wanted`. On a map with none, `wanted` itself. */
export function freePlace(map: MapArea, taken: readonly MapArea[], wanted: MapArea): MapArea {
  for (let ring = 0; ring <= Math.max(map.width, map.height); ring++) {
    const steps = Array.from({ length: 2 * ring + 1 }, (_, at) => at - ring);
    const place = steps
      .flatMap((dx) => (Math.abs(dx) === ring ? steps : [-ring, ring]).map((dy) => ({ dx, dy })))
      .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy))
      .map(({ dx, dy }) => ({ ...wanted, x: wanted.x + dx, y: wanted.y + dy }))
      .find((each) => isFree(map, taken, each));
    if (place) return place;
  }
  return wanted;
}
