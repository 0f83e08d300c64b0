import "leaflet/dist/leaflet.css";
import "./leaflet.css";
import L from "leaflet";
import type { Settings } from "../../../wire/snapshot.ts";
import { call } from "../../shell/api.ts";
import { localised } from "../../shell/language.ts";
import { rest, retrying } from "../../shell/retry.ts";
import { Outage } from "../../shell/trouble.ts";

export { L };

const MAX_ZOOM = 19;

const OSM = /\bopenstreetmap\.org\//;
const OSM_CREDIT = '<a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noopener">OpenStreetMap</a>';

/** OpenStreetMap's licence asks that its credit lead to its copyright page. A host's own links are left alone. */
const linked = (credit: string): string =>
  credit.includes("<a ") ? credit : credit.replace("OpenStreetMap", OSM_CREDIT);

/** Leaflet asks for a tile once, which would leave a hole wherever the signal was lost. */
function retryFailedTiles(layer: L.TileLayer): void {
  const failures = new WeakMap<HTMLImageElement, number>();
  layer.on("tileerror", async ({ tile }) => {
    const { src } = tile;
    const count = (failures.get(tile) ?? 0) + 1;
    failures.set(tile, count);
    await rest(count, new Outage("server"));
    if (tile.isConnected) tile.src = src;
  });
}

async function addTiles(map: L.Map, onBarred?: () => void): Promise<void> {
  const leaving = new AbortController();
  const { signal } = leaving;
  map.once("unload", () => leaving.abort());
  // Until there is an answer there are no tiles, and the pins still show where things are.
  const settings = await retrying(() => call<Settings>("/api/settings?map"), { signal }).catch(() => null);
  if (!settings?.tileUrl || signal.aborted) return;
  // OpenStreetMap's policy: a visible credit, no tiles ahead of need, and a Referer, which a sandboxed frame lacks.
  if (window.origin === "null" && OSM.test(settings.tileUrl)) return onBarred?.();
  const layer = L.tileLayer(settings.tileUrl, {
    attribution: linked(settings.tileAttribution),
    referrerPolicy: "origin",
    updateWhenIdle: true,
    updateWhenZooming: false,
    maxZoom: MAX_ZOOM,
  });
  retryFailedTiles(layer);
  layer.addTo(map);
}

/**
 * A map with the site's tiles that follows its element's size. The caller sets its view, and calls `remove`.
 * `onBarred` is called if the tile server would refuse this page.
 */
export function createMap(element: HTMLElement, onBarred?: () => void): L.Map {
  const map = L.map(element, { maxZoom: MAX_ZOOM, zoomSnap: 0.5, zoomControl: false });
  map.attributionControl.setPrefix(false);
  L.control
    .zoom({
      zoomInTitle: localised({ en: "Zoom in", pt: "Aproximar" }),
      zoomOutTitle: localised({ en: "Zoom out", pt: "Afastar" }),
    })
    .addTo(map);
  L.control.scale({ imperial: false }).addTo(map);
  const sizes = new ResizeObserver(() => map.invalidateSize());
  sizes.observe(element);
  map.once("unload", () => sizes.disconnect());
  addTiles(map, onBarred);
  return map;
}
