import { byId, element, fill } from "../dom.js";
import { acts, api, request } from "./frame.js";

const VERDICTS = {
  FAIL: { mark: "✗", className: "refused" },
  note: { mark: "•", className: "" },
  ok: { mark: "✓", className: "good" },
};

/** Where a fix names one of these pages, it is a link. */
const linked = (detail) =>
  detail.split(/(Start|Twitch|Discord|Settings)(?= page)/).map((part, n) => {
    return n % 2 ? element("a", { href: `/control/${part.toLowerCase()}` }, part) : part;
  });

function rowFor({ verdict, subject, detail }) {
  const { mark, className } = VERDICTS[verdict];
  const title = element("b", { className }, `${mark} ${subject}`);
  return element("li", { className: "finding" }, title, ...linked(detail));
}

acts(byId("check"), async () => {
  byId("verdict").textContent = "Checking…";
  const { findings } = await api("POST", "health");
  const having = (verdict) => findings.filter((finding) => finding.verdict === verdict);
  const failures = having("FAIL").length;
  byId("verdict").textContent = failures ? `${failures} to mend` : "All is in order";
  fill(byId("findings"), ...Object.keys(VERDICTS).flatMap(having).map(rowFor));
}).click();

acts(byId("restart"), async () => {
  const { waits } = await api("POST", "restart");
  return waits ? "It reconnects once the bout is over." : "Done.";
});
acts(byId("log"), async () => {
  const href = URL.createObjectURL(await (await request("GET", "log")).blob());
  element("a", { href, download: "ringside-log.txt" }).click();
});
acts(byId("quit"), async () => {
  const { live } = await api("GET", "status");
  if (!confirm(live ? "A bout is being fought. It resumes at the next start. Quit?" : "Quit?"))
    return;
  await api("POST", "quit");
  return "Ringside has stopped. You can close this page.";
});
