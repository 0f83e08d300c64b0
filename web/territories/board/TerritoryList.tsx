import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { hasPlaces, type Race } from "../race.ts";
import { texts } from "../texts.ts";
import { Tile } from "./Tile.tsx";

interface Props {
  race: Race;
  onPick: (territory: TerritoryView) => void;
}

export function Tiles({ race, territories, onPick }: Props & { territories: TerritoryView[] }): JSX.Element {
  return (
    <ul class="tr-tiles">
      {territories.map((territory) => (
        <Tile key={territory.id} race={race} territory={territory} onPick={onPick} />
      ))}
    </ul>
  );
}

/**
 * Tiles in a sheet where one touch spends a trump or an answer. Other teams keep changing the choice, so each tile
 * holds its place while the sheet is open. The rules refuse one that no longer applies, at no cost.
 */
export function Choices({ race, territories, onPick }: Props & { territories: TerritoryView[] }): JSX.Element {
  const seen = useRef(new Map<string, TerritoryView>()).current;
  for (const territory of territories) seen.set(territory.id, territory);
  const held = [...seen.values()].map((territory) => race.territory(territory.id) ?? territory);
  return <Tiles race={race} territories={race.many ? held : territories} onPick={onPick} />;
}

const SMALLEST = 0.4;
/** More tiles than this cannot be read from the back of a room. */
const MOST_PROJECTED = 40;

/** Nobody scrolls a projector, so the board is set smaller until its last row fits. */
function fit(board: HTMLElement): void {
  for (let scale = 1; scale >= SMALLEST; scale -= 0.04) {
    board.style.fontSize = `${scale}em`;
    if (board.scrollHeight <= board.clientHeight) return;
  }
}

/** Tiles keep the order they were revealed in: sorted by distance, they would move under a walking thumb. */
export function TerritoryList({ race, onPick, children }: Props & { children?: ComponentChildren }): JSX.Element {
  const { board: t, panes } = texts();
  const { hidden, aside, finishedAt } = race.view;
  const open = race.territories.filter(({ owner }) => !owner);
  // Among many teams one's own come first.
  const owners = race.many && race.team ? new Set([race.team, ...race.teams]) : race.teams;
  // A projector's map shows who owns what, and its ranking counts the points.
  const noRoom = hasPlaces(race) || race.territories.length > MOST_PROJECTED;
  const crowded = race.many && race.big && open.length > 0 && noRoom;
  const owned = crowded ? [] : [...owners].flatMap((team) => race.territories.filter(({ owner }) => owner === team));
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const board = section.current;
    if (!race.big || !board) return;
    const sizes = new ResizeObserver(() => fit(board));
    sizes.observe(board);
    document.fonts.ready.then(() => fit(board));
    return () => sizes.disconnect();
  });
  return (
    <section ref={section} class="tr-board" aria-label={panes.board}>
      {finishedAt === null && (
        <>
          <div class="tr-heading">
            <h2>{t.open}</h2>
            {hidden + aside > 0 && <p class="muted">{t.toCome(hidden + aside)}</p>}
          </div>
          {open.length > 0 ? <Tiles race={race} territories={open} onPick={onPick} /> : <p>{t.noneOpen}</p>}
        </>
      )}
      {owned.length > 0 && (
        <>
          <h2>{t.owned}</h2>
          <Tiles race={race} territories={owned} onPick={onPick} />
        </>
      )}
      {finishedAt !== null && race.commanding && open.length > 0 && (
        <>
          <h2>{t.unconquered}</h2>
          <Tiles race={race} territories={open} onPick={onPick} />
        </>
      )}
      {children}
    </section>
  );
}
