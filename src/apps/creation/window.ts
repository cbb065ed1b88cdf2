export async function show(_actor?: Actor.Implementation): Promise<void> {}
