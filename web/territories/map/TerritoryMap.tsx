import { Expand, LocateFixed, Lock } from "lucide";
import { type JSX, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SideMark } from "../../../common/SideMark.tsx";
import { type Point, pinOf } from "../../../rules/territories/distance.ts";
import type { Team } from "../../../rules/territories/teams.ts";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { POSITION_LIFE_MS } from "../../../wire/snapshot.ts";
import { Icon } from "../../shell/Icon.tsx";
import { language } from "../../shell/language.ts";
import { locate, position } from "../position.ts";
import { destinationOf, numberOf, type Race, visitorsOf } from "../race.ts";
import { texts } from "../texts.ts";
import { createMap, L } from "./leaflet.ts";

export interface MapProps {
  race: Race;
  onPick: (territory: TerritoryView) => void;
}

const PIN_SIZE = 44;
/** Further out, names would cover each other, and the numbers match the tiles. */
const NAMES_FROM_ZOOM = 16;

function Pin({ race, territory, onPick }: MapProps & { territory: TerritoryView }): JSX.Element {
  const t = texts();
  const { name, owner, locked } = territory;
  const visitors = visitorsOf(race, territory).map(({ team }) => team);
  const label = [name, owner ? race.teamName(owner) : t.board.status.neutral, ...(locked ? [t.board.locked] : [])];
  return (
    <button
      type="button"
      class={`tr-pin ${owner ?? "neutral"}`}
      aria-label={label.join(", ")}
      onClick={() => onPick(territory)}
    >
      <span class="tr-pin-head">
        {race.many && owner ? <SideMark side={owner} /> : locked ? <Icon of={Lock} /> : numberOf(territory)}
        {race.many && locked && <Icon of={Lock} />}
      </span>
      {(!owner || visitors.length > 0) && (
        <span data-theme="light" class={`tr-pin-name ${visitors.length > 0 ? "" : "when-close"}`}>
          {visitors.map((team) => (
            <SideMark key={team} side={team} />
          ))}{" "}
          <span class={race.many && !visitors.some((team) => team === race.team) ? "when-close" : ""}>{name}</span>
        </span>
      )}
    </button>
  );
}

function layersOf(props: MapProps, territory: TerritoryView): L.Layer[] {
  const point = pinOf(territory);
  if (!point) return [];
  // Drawn by Preact, so that an organiser's text never passes through Leaflet as HTML.
  const html = document.createElement("div");
  render(<Pin {...props} territory={territory} />, html);
  const icon = L.divIcon({ html, className: "", iconSize: [PIN_SIZE, PIN_SIZE] });
  const pin = L.marker(point, { icon, keyboard: false, riseOnHover: true, zIndexOffset: territory.owner ? 0 : 500 });
  const className = `tr-outline ${territory.owner ?? "neutral"}`;
  return territory.outline ? [L.polygon(territory.outline, { className, interactive: false }), pin] : [pin];
}

function walkerLayers(destination: Point | null): L.Layer[] {
  if (!position.value) return [];
  const { point, accuracy } = position.value;
  return [
    L.circle(point, { radius: accuracy, className: "tr-accuracy", interactive: false }),
    L.polyline(destination ? [point, destination] : [], { className: "tr-route", interactive: false }),
    L.circleMarker(point, { radius: 9, className: "tr-me" }).bindTooltip(texts().map.me),
  ];
}

/** For an official, the teams that share where they are. One that has long been silent is not shown where it was. */
function teamsSeen({ match }: Race): [team: string, at: Point][] {
  const isFresh = (time: number): boolean =>
    match.snapshot.value.status !== "finished" && match.now() - time < POSITION_LIFE_MS;
  return Object.entries(match.positions?.value ?? {}).flatMap(([team, { at, time }]) =>
    at && isFresh(time) ? [[team, at]] : [],
  );
}

function teamLayer(race: Race, team: string, at: Point): L.Layer {
  const html = document.createElement("div");
  render(
    <span data-theme="light" class={`tr-team-seen ${team}`}>
      <SideMark side={team} /> {race.teamName(team as Team)}
    </span>,
    html,
  );
  return L.marker(at, {
    icon: L.divIcon({ html, className: "", iconSize: [0, 0] }),
    interactive: false,
    keyboard: false,
    zIndexOffset: 1000,
  });
}

/** Leaflet is redrawn only when what it shows has changed, which `key` stands for, and not at every position fix. */
function useWhenChanged(key: string, effect: Parameters<typeof useLayoutEffect>[0]): void {
  const latest = useRef(effect);
  latest.current = effect;
  useLayoutEffect(() => latest.current(), [key]);
}

export function TerritoryMap({ race, onPick }: MapProps): JSX.Element {
  const t = texts().map;
  const element = useRef<HTMLDivElement>(null);
  const map = useRef<L.Map>(null);
  const [barred, setBarred] = useState(false);
  const here = position.value;
  const points = race.territories.map(pinOf).filter((point) => point !== null);

  const seen = teamsSeen(race);
  const destination = race.team && pinOf(race.territory(destinationOf(race, race.team)) ?? {});
  const route = here && destination ? [here.point, destination] : null;

  const frame = (shown: Point[]): void => {
    const margin = race.many ? PIN_SIZE / 2 : PIN_SIZE;
    if (shown.length > 0) map.current?.fitBounds(shown, { padding: [margin, margin], maxZoom: 17, animate: false });
  };
  const draw = (layers: L.Layer[]): (() => void) => {
    const group = L.layerGroup(layers);
    map.current?.addLayer(group);
    return () => group.remove();
  };
  const showAll = (): void => frame([...points, ...seen.map(([, at]) => at)]);
  const showMe = (): void => {
    if (here) map.current?.panTo(here.point);
    else locate();
  };

  useLayoutEffect(() => {
    if (!element.current) return;
    const { dataset } = element.current;
    const created = createMap(element.current, () => setBarred(true)).on("zoomend viewreset", () => {
      dataset.close = String(created.getZoom() >= NAMES_FROM_ZOOM);
    });
    map.current = created;
    return () => {
      created.remove();
    };
  }, []);
  // A walker's view is set once for each destination, and is then theirs to move.
  // Among many teams new places come too often to take the map from whoever is reading it.
  const framed = race.many && !race.big ? "once" : points;
  useWhenChanged(String(route ? destination : framed), () => frame(route ?? points));
  useWhenChanged(String(race.big && points), () => {
    // Nobody moves a projector's map when a banner takes some of its room.
    if (race.big) map.current?.on("resize", showAll);
    return () => map.current?.off("resize", showAll);
  });
  const pins = race.territories.map((shown) => [shown.id, shown.owner, shown.locked, visitorsOf(race, shown)]);
  useWhenChanged(JSON.stringify([pins, race.team, race.teams.map(race.teamName), language.value]), () =>
    draw(race.territories.flatMap((territory) => layersOf({ race, onPick }, territory))),
  );
  useWhenChanged(JSON.stringify([here, destination]), () => draw(walkerLayers(destination)));
  useWhenChanged(JSON.stringify(seen), () => draw(seen.map(([team, at]) => teamLayer(race, team, at))));

  return (
    <section class="tr-map" aria-label={t.label}>
      <div ref={element} />
      {barred && <p class="tr-map-note">{t.noStreets}</p>}
      <div class="tr-map-tools">
        <button type="button" class="button square" aria-label={t.showAll} onClick={showAll}>
          <Icon of={Expand} />
        </button>
        {race.team && (
          <button type="button" class="button square" aria-label={t.locate} onClick={showMe}>
            <Icon of={LocateFixed} />
          </button>
        )}
      </div>
    </section>
  );
}
