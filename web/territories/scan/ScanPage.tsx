import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { matchPath } from "../../../common/links.ts";
import { printedCode } from "../../../rules/territories/codes.ts";
import { keptMatches, personAt, playsForASide } from "../../shell/keyring.ts";
import { refreshSummary } from "../../shell/matches.ts";
import { Site } from "../../shell/Site.tsx";
import { thisTab } from "../../shell/storage.ts";
import { Loading } from "../../shell/useLoad.tsx";
import { noteForeign, scannedKey } from "./link.ts";
import { type Known, type Route, routeOf } from "./route.ts";
import { texts } from "./texts.ts";

function roleAt(id: string): Known["role"] {
  const { token, host, who } = personAt(`match:${id}`) ?? {};
  if (token && (!who || playsForASide(who))) return who?.follows ? "follower" : "player";
  return token || host ? "official" : "watcher";
}

const known = (): Known[] =>
  keptMatches().flatMap(({ id, summary: { game, status } }) =>
    game === "territories" ? [{ id, status, role: roleAt(id) }] : [],
  );

/** Goes on to the team's match with the code, or says why not. */
async function follow(): Promise<Route | null> {
  let route = routeOf(location.hash, known());
  // The match may have begun while this phone was in a pocket.
  if (route.match?.status === "lobby") {
    await refreshSummary(route.match.id).catch(() => {});
    route = routeOf(location.hash, known());
  }
  const { code, match, foreign, halt } = route;
  if (halt || !match) return route;
  thisTab.remember(scannedKey(match.id), code);
  if (foreign) noteForeign(code);
  location.replace(matchPath(match.id));
  return null;
}

/** What a place's poster opens. */
export default function ScanPage(): JSX.Element {
  const t = texts();
  const [route, setRoute] = useState<Route | null>(null);
  useEffect(() => {
    const go = (): unknown => follow().then(setRoute);
    go();
    // A camera may open the next poster in this same tab.
    addEventListener("hashchange", go);
    return () => removeEventListener("hashchange", go);
  }, []);
  if (!route?.halt) return <Loading />;
  const { code, match, halt } = route;
  return (
    <Site title={t[halt].title}>
      <div class="panel stack">
        <h1>{t[halt].title}</h1>
        <p>{t[halt].detail}</p>
        {(halt === "noSeat" || halt === "follower") && <h2 translate={false}>{printedCode(code)}</h2>}
        {match && (
          <a class="button primary big" href={matchPath(match.id)}>
            {t.toMatch}
          </a>
        )}
      </div>
    </Site>
  );
}
