import { activity, track } from "./activity.js";

const waiting = new Map();
let socket;
let lastId = 0;

/** What to do with each event from the server. A handler's result answers the request that caused it. */
export const handlers = { reload: () => location.reload() };

/** Resolves to the server's welcome, and to `listen`, which lets through the events that came after it. */
export function connect() {
  socket = new WebSocket(`ws://${location.host}/${location.search}`);
  return new Promise((resolve, reject) => {
    const early = [];
    const listen = () => {
      socket.onmessage = ({ data }) => receive(JSON.parse(data));
      early.slice(1).forEach(receive);
    };
    socket.onclose = ({ reason }) => {
      reject(new Error(reason || "The server is not running."));
      document.body.classList.add("disconnected");
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      // A link in the chat log may read a pack while the interface is first drawn.
      if (message.event === "pack") return receive(message);
      early.push(message);
      // A page whose system failed to start must still hear that it has been mended.
      if (early.at(-1).event === "reload") handlers.reload();
      resolve({ ...early[0], listen });
    };
  });
}

function receive(message) {
  const asked = waiting.get(message.id);
  waiting.delete(message.id);
  if (message.event !== "ping") activity.count++;
  if (message.error) {
    ui.notifications.error(message.error);
    return asked.reject(new Error(message.error));
  }
  const result = message.event in handlers ? handlers[message.event](message) : message;
  asked?.resolve(result);
}

export const tell = (event, data) => socket.send(JSON.stringify({ event, ...data }));

function ask(event, data) {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    tell(event, { id: lastId, ...data });
  });
}

export const request = (event, data) => track(ask(event, data));

/** Resolves once this client has heard of every write that the server has taken. */
export const ping = () => ask("ping");
