export async function show(): Promise<void> {}
