/** Draws our open sheets again, unless someone is typing in one. An actor's keeps what is typed. */
export function redrawSheets(fits: (document: foundry.abstract.Document.Any) => boolean = () => true): void {
  for (const app of foundry.applications.instances.values()) {
    if (!(app instanceof foundry.applications.api.DocumentSheetV2) || !app.rendered) continue;
    const isTyping =
      app.document.documentName !== "Actor" &&
      app.element.querySelector(":is(input, textarea, prose-mirror):focus-within");
    if (app.options.classes.includes("grizzled") && !isTyping && fits(app.document)) void app.render();
  }
}
