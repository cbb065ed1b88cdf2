import { element, followPointer, html } from "../dom.js";

/** Puts a window's header, menu and content into its element, and gives those parts. */
export function buildFrame(app, frame) {
  const { contentTag, contentClasses, resizable } = app.options.window;
  frame.innerHTML = html`<header class="window-header">
      <i class="window-icon hidden"></i>
      <h1 class="window-title"></h1>
      <button
        type="button"
        class="header-control icon fa-solid fa-ellipsis-vertical"
        aria-label="Toggle Controls"
        data-action="toggleControls"
      ></button>
      <button
        type="button"
        class="header-control icon fa-solid fa-xmark"
        aria-label="Close Window"
        data-action="close"
      ></button>
    </header>
    <menu class="controls-dropdown"></menu>`;
  const content = Object.assign(document.createElement(contentTag), {
    className: ["window-content", ...contentClasses].join(" "),
  });
  const resize = resizable ? element(html`<div class="window-resize-handle"></div>`) : undefined;
  frame.append(...[content, resize].filter(Boolean));
  const [header, controlsDropdown] = frame.children;
  const [icon, title, controls, close] = header.children;

  header.addEventListener("pointerdown", (press) => {
    const { left, top } = app.position;
    if (!press.target.closest("button"))
      followPointer(press, (x, y) => app.setPosition({ left: left + x, top: top + y }));
  });
  header.addEventListener(
    "dblclick",
    ({ target }) => target.closest("button") || (app.minimized ? app.maximize() : app.minimize()),
  );
  resize?.addEventListener("pointerdown", (press) => {
    const { width, height } = frame.getBoundingClientRect();
    press.preventDefault();
    followPointer(press, (x, y) => app.setPosition({ width: width + x, height: height + y }));
  });
  return { header, icon, title, controls, close, controlsDropdown, content, resize };
}

export function headerControl({ action, icon, label, onClick }) {
  const entry = element(
    html`<li class="header-control" data-action="${action}">
      <button type="button" class="control">
        <i class="control-icon fa-fw ${icon}"></i
        ><span class="control-label">${game.i18n.localize(label)}</span>
      </button>
    </li>`,
  );
  if (onClick) entry.addEventListener("click", onClick);
  return entry;
}

/** Sizes an element, and keeps it on the screen. One with no place yet is centred. */
export function place(frame, { width, height, left, top, ...rest }) {
  const size = (value) => (typeof value === "number" ? `${value}px` : "");
  Object.assign(frame.style, { width: size(width), height: size(height) });
  const within = (at, room) => Math.round(Math.clamp(at ?? room / 2, 0, Math.max(room, 0)));
  left = within(left, innerWidth - frame.offsetWidth);
  top = within(top, innerHeight - frame.offsetHeight);
  Object.assign(frame.style, { left: size(left), top: size(top) });
  return { ...rest, width, height, left, top };
}
