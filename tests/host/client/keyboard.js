/** KeyboardManager#hasFocus, as the typings describe it. */
function hasFocus(element) {
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  if (element.matches("input, select, textarea") || element.isContentEditable) return true;
  return element.matches("button") && !!element.form;
}

/** Core binds Tab to the next token. The practice table's own panels are spared, to stay usable by keyboard. */
export function bindKeys() {
  window.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab" && target.closest(".window-content, .message-content") && !hasFocus(target))
      event.preventDefault();
  });
}
