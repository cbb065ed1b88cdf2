export function registerItemSheets(): void {}
