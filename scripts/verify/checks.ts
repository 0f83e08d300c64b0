import { gameName } from "../../common/names.ts";
import { TIMED, TRIALS } from "../games.ts";
import { SOCKETS_BLOCKED } from "./line.ts";
import { checkEmbeds, loadHome, recognise } from "./pages.ts";
import { awaitAlarm, holdEvent, playByPolling, playOnSocket } from "./play.ts";
import { Finding, type Site } from "./site.ts";

interface Check {
  title: string;
  /** May give a remark. */
  run(site: Site): Promise<unknown>;
  needsSocket?: boolean;
}

const CHECKS: Check[] = [
  { title: "Bandeira answers", run: recognise },
  { title: "The home page and its files", run: loadHome },
  ...TRIALS.flatMap((trial): Check[] => [
    {
      title: `${gameName(trial.game, "en")}, on the socket`,
      run: (site) => playOnSocket(site, trial),
      needsSocket: true,
    },
    { title: `${gameName(trial.game, "en")}, by polling`, run: (site) => playByPolling(site, trial) },
  ]),
  { title: "A tournament is created", run: (site) => holdEvent(site, TIMED) },
  { title: "Other sites can embed matches", run: checkEmbeds },
  { title: "An alarm ends a match when its time is up", run: awaitAlarm, needsSocket: true },
];

/** Runs the checks, saying how each went, and says whether all passed. Whatever happens, it deletes what it made. */
export async function verify(site: Site, say: (line: string) => void): Promise<boolean> {
  const findings: Finding[] = [];
  async function attempt({ title, run }: Check): Promise<void> {
    try {
      const remark = await run(site);
      say(`ok      ${title}${remark ? ` (${remark})` : ""}`);
    } catch (error) {
      const finding = error instanceof Finding ? error : new Finding(`The site's answer made no sense: ${error}`);
      findings.push(finding);
      // Part of the message comes from the site, and must not steer the terminal.
      say(`FAILED  ${title}\n        ${finding.message.replace(/\p{Cc}/gu, " ")}`);
    }
  }
  for (const check of CHECKS) {
    if (findings.some(({ fatal }) => fatal)) break;
    if (check.needsSocket && findings.some(({ code }) => code === SOCKETS_BLOCKED))
      say(`skipped ${check.title} (it needs a socket)`);
    else await attempt(check);
  }
  if (site.made.size > 0) await attempt({ title: "What the check made is deleted", run: () => site.clear() });
  say(findings.length === 0 ? `${site.url.origin} works.` : `${site.url.origin} did not pass.`);
  return findings.length === 0;
}
