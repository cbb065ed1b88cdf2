/** The tokens that are this very actor. Core's list also holds unsaved copies, such as the preview of a drag. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens({ linked: true });
  return tokens.filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
}

/** Those on the active scene or the viewed one, since the two may differ. Failing that, any that they have. */
export function tokensInPlay(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  const tokens = tokensOf(actor);
  const active = tokens.filter(({ parent }) => parent?.active);
  const viewed = tokens.filter(({ parent }) => parent === canvas.scene);
  return [active, viewed].find(({ length }) => length > 0) ?? tokens;
}
