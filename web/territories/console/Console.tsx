import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Board, Tiles } from "../board/Board.tsx";
import { Feed } from "../board/Feed.tsx";
import { Scoreboard } from "../board/Scoreboard.tsx";
import { LazyMap } from "../map/LazyMap.ts";
import { cue } from "../play/cues.ts";
import { Notices } from "../play/Notices.tsx";
import { hasPlaces, inReadersLanguage, type Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { ClaimCard } from "./ClaimCard.tsx";
import { Controls, MessageForm } from "./Controls.tsx";
import { History, ManageSheet } from "./Corrections.tsx";

function Claims({ table }: { table: Table }): JSX.Element | null {
  const t = texts().console;
  const { claims, options } = table.view;
  if (options.judge === "honour" && claims.length === 0) return null;
  return (
    <section class="panel stack" aria-label={t.claims} aria-live="polite">
      <h2>{t.claims}</h2>
      {claims.length === 0 && <p class="muted">{t.noClaims}</p>}
      {claims.map((claim) => (
        <ClaimCard key={claim.id} table={table} claim={claim} />
      ))}
    </section>
  );
}

function Estate({ table, withMap }: { table: Table; withMap: boolean }): JSX.Element {
  const t = texts().console;
  const [managing, setManaging] = useState<string>();
  const reserve = (table.view.reserve ?? []).map(inReadersLanguage);
  const territory = [...table.territories, ...reserve].find(({ id }) => id === managing);
  const manage = ({ id }: TerritoryView): void => setManaging(id);
  return (
    <div class="stack">
      <Board table={table} onPick={manage}>
        <p class="tr-hint">{t.manage}</p>
        {reserve.length > 0 && (
          <details>
            <summary>{t.reserve(reserve.length)}</summary>
            <Tiles table={table} territories={reserve} onPick={manage} />
          </details>
        )}
      </Board>
      {withMap && <LazyMap table={table} onPick={manage} />}
      {territory && (
        <ManageSheet key={managing} table={table} territory={territory} onClose={() => setManaging(undefined)} />
      )}
    </div>
  );
}

/** For a host who also plays: the same powers, over a view that holds none of the host's secrets. */
export function HostPane({ table }: { table: Table }): JSX.Element {
  return (
    <div class="tr-host-pane stack">
      <Controls table={table} />
      <Claims table={table} />
      <History table={table} />
      <Estate table={table} withMap={false} />
    </div>
  );
}

/** What the organiser can still do once the match is over. Territories are corrected on the result's own board. */
export function AfterTheEnd({ table, final }: { table: Table; final: boolean }): JSX.Element {
  const t = texts().console;
  return (
    <div class="tr-columns">
      <div class="stack">
        {table.view.claims.length > 0 && <Claims table={table} />}
        <section class="panel stack" aria-label={t.afterwards}>
          <h2>{t.afterwards}</h2>
          <p>{final ? t.resultStands : t.resultFollows}</p>
          <MessageForm table={table} />
        </section>
      </div>
      <History table={table} />
    </div>
  );
}

/** The screen of the host and the referee. */
export function Console({ table }: { table: Table }): JSX.Element {
  const newest = table.view.options.judge === "referee" && table.view.claims.at(-1)?.id;
  useEffect(() => {
    if (newest) cue("question");
  }, [newest]);
  return (
    <div class="tr-console">
      <Scoreboard table={table} />
      <Notices table={table} />
      <div class="tr-columns">
        <div class="stack">
          <Claims table={table} />
          <Controls table={table} />
        </div>
        <Estate table={table} withMap={hasPlaces(table)} />
        <div class="stack">
          <History table={table} />
          <Feed table={table} />
        </div>
      </div>
    </div>
  );
}
