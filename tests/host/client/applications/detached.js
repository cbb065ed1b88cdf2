/** A frame stands in for version 14's separate browser window: another document, with copies of the styles. */
export function openDetachedWindow(id) {
  const frame = Object.assign(document.createElement("iframe"), { id, title: "Detached window" });
  frame.style.cssText = "position: fixed; inset: 0; z-index: 5000; width: 100%; height: 100%; border: 0";
  document.body.append(frame);
  const page = frame.contentDocument;
  for (const style of document.querySelectorAll("style, link[rel=stylesheet]"))
    page.head.append(style.cloneNode(true));
  page.body.className = document.body.className;
  return page;
}
