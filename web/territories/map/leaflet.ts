import "leaflet/dist/leaflet.css";
import "./leaflet.css";
import L from "leaflet";
import type { Settings } from "../../../wire/snapshot.ts";
import { call } from "../../shell/api.ts";
import { localised } from "../../shell/language.ts";

export { L };

const MAX_ZOOM = 19;

async function addTiles(map: L.Map): Promise<void> {
  let removed = false;
  map.once("unload", () => {
    removed = true;
  });
  // With no answer there are no tiles, and the pins still show where things are.
  const settings = await call<Settings>("/api/settings").catch(() => null);
  if (!settings?.tileUrl || removed) return;
  // OpenStreetMap's policy: a visible attribution, a Referer, and no tiles fetched ahead of need.
  L.tileLayer(settings.tileUrl, {
    attribution: settings.tileAttribution,
    referrerPolicy: "origin",
    updateWhenIdle: true,
    updateWhenZooming: false,
    maxZoom: MAX_ZOOM,
  }).addTo(map);
}

/** A map with the site's tiles that follows its element's size. The caller sets its view, and calls `remove`. */
export function createMap(element: HTMLElement): L.Map {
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
  addTiles(map);
  return map;
}
