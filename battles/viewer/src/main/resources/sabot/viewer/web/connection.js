// The live page's connection to LiveServer.java.

const pageId = crypto.randomUUID();
/** @type {PlaybackCommand[]} */
const pendingCommands = [];
let sending = false;

export const eventStream = new EventSource(`events?${pageId}`);

/** @type {<Name extends keyof ServerEvents>(name: Name, listener: (data: ServerEvents[Name]) => void) => void} */
export const addServerListener = (name, listener) =>
  eventStream.addEventListener(name, (event) => listener(JSON.parse(event.data)));

/**
 * Keeps at most one request in flight, so that the server receives commands in order.
 * @param {PlaybackCommand} command
 */
export async function sendCommand(command) {
  pendingCommands.push(command);
  if (sending) return;
  sending = true;
  while (pendingCommands.length > 0) {
    const body = JSON.stringify(pendingCommands.splice(0));
    // The event stream reports a lost connection.
    await fetch(`commands?${pageId}`, { method: "POST", body }).catch(() => {});
  }
  sending = false;
}

/**
 * Returns the chunks of a finished round, or undefined if the server has evicted it or cannot be reached.
 * @type {(battleId: number, roundIndex: number) => Promise<Chunk[] | undefined>}
 */
export const fetchRound = (battleId, roundIndex) =>
  fetch(`rounds/${battleId}/${roundIndex}`)
    .then((response) => response.json())
    .catch(() => undefined);
