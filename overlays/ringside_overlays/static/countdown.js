const URGENT_SECONDS = 10;

/** Returns a function that sets the clock in `node`. No timer runs unless there is a deadline. */
export function countdown(node) {
  let timer;
  return function set(waiting) {
    clearTimeout(timer);
    let seconds = waiting?.seconds ?? null;
    if (waiting?.deadline) {
      const left = Math.max(0, Date.parse(waiting.deadline) - Date.now());
      seconds = Math.min(seconds, left / 1000);
      if (left > 0) timer = setTimeout(() => set(waiting), (left % 1000) + 10);
    }
    node.textContent = seconds === null ? "" : Math.ceil(seconds);
    node.classList.toggle("urgent", seconds !== null && seconds <= URGENT_SECONDS);
  };
}
