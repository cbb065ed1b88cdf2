export function registerActorSheets(): void {}
