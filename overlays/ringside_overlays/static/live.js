const RETRY_MS = 1000;

/** Call `show` with the whole state, now and at each change, through any restart of the bot. */
export function followState(show, onLost) {
  const address = new URL(`/ws${location.search}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  socket.onmessage = (message) => show(JSON.parse(message.data));
  socket.onclose = () => {
    onLost();
    setTimeout(() => followState(show, onLost), RETRY_MS);
  };
}
