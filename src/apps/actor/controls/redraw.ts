const FOCUSABLE = "button, input, summary, [tabindex]";
const OWNERS = [
  "data-application-part",
  "data-item-id",
  "data-pending",
  "data-entry",
  "data-effect-id",
  "data-fold",
];

const redrawing = new WeakSet<Element>();

/** The browser reports a field as left when a redraw takes it away, though its user is still typing. */
export function isBeingRedrawn(field: Element): boolean {
  return redrawing.has(field.closest(".window-content") ?? field);
}

const LONGEST_CLICK_MS = 500;
const clicks = new WeakMap<object, Promise<unknown>>();

/** Pressing a button leaves a field, which saves and redraws. That must not take the button from under the click. */
export function watchClicks(sheet: { element: HTMLElement }): void {
  const { element } = sheet;
  element.addEventListener("pointerdown", () => {
    const ended = new Promise((resolve) => {
      element.addEventListener("pointerup", () => setTimeout(resolve), { once: true });
      setTimeout(resolve, LONGEST_CLICK_MS);
    });
    clicks.set(sheet, ended);
  });
}

export function clickEnded(sheet: object): Promise<unknown> | undefined {
  return clicks.get(sheet);
}

/** The same for a control and for the one that is drawn in its place. */
function identityOf(control: HTMLElement): string {
  const { tooltipText: _text, keyboardFocus: _keys, ...data } = control.dataset;
  const owners = OWNERS.map((name) => control.closest(`[${name}]`)?.getAttribute(name));
  return JSON.stringify([control.localName, control.getAttribute("name"), data, owners]);
}

function remember<Control extends HTMLElement>(
  content: HTMLElement,
  selector: string,
  matters: (control: Control) => boolean,
  restore: (fresh: Control, old: Control) => void,
): () => void {
  const all = () => [...content.querySelectorAll<Control>(selector)];
  const kept = new Map(
    all()
      .filter(matters)
      .map((control) => [identityOf(control), control]),
  );
  return () => {
    for (const fresh of kept.size ? all() : []) {
      const identity = identityOf(fresh);
      const old = kept.get(identity);
      if (old && old !== fresh) restore(fresh, old);
      kept.delete(identity);
    }
  };
}

type Parts = Record<string, HTMLElement>;

/** Puts fresh parts in, keeping the focus, what is half typed, what is unfolded and any open editor. */
export function redraw(content: HTMLElement, parts: Parts, replace: (parts: Parts) => void): void {
  const fresh = new Map(Object.entries(parts));
  const { activeElement } = content.ownerDocument;
  const restorers = [
    remember<HTMLDetailsElement>(
      content,
      "details",
      ({ open }) => open,
      (fold) => (fold.open = true),
    ),
    remember(
      content,
      FOCUSABLE,
      (each) => each === activeElement,
      (each) => each.focus({ preventScroll: true }),
    ),
    remember<HTMLInputElement>(
      content,
      'input[type="text"]',
      ({ value, defaultValue }) => value !== defaultValue,
      (input, { value, selectionStart, selectionEnd }) => {
        input.value = value;
        input.setSelectionRange(selectionStart, selectionEnd);
      },
    ),
  ];
  redrawing.add(content);
  try {
    for (const old of content.querySelectorAll<HTMLElement>("[data-application-part]")) {
      const id = old.dataset.applicationPart ?? "";
      // Core leaves parts behind when a change of ownership swaps the limited view in or out.
      if ("limited" in parts !== (id === "limited")) old.remove();
      else if (old.querySelector("prose-mirror.active")) fresh.delete(id);
    }
    replace(Object.fromEntries(fresh));
    for (const restore of restorers) restore();
  } finally {
    redrawing.delete(content);
  }
}
