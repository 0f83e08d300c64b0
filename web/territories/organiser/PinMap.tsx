import type { JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Corner, Territory } from "../../../rules/territories/board.ts";
import { localised } from "../../shell/language.ts";
import { createMap, L } from "../map/leaflet.ts";
import { texts } from "./texts.ts";

interface Props {
  territories: Territory[];
  /** A position in `territories`, as in the callbacks. */
  selected?: number;
  onSelect?: (index: number) => void;
  onTouch?: (at: Corner) => void;
  onDrag?: (index: number, to: Corner) => void;
  mapRef?: RefObject<L.Map | null>;
}

const LISBON: Corner = [38.7115, -9.138];
export const STREET_ZOOM = 16;

const pinOf = ({ lat, lon }: Territory): Corner | null => (lat === undefined || lon === undefined ? null : [lat, lon]);

function cornerOf(position: L.LatLng): Corner {
  const { lat, lng } = position.wrap();
  return [Number(Math.max(-90, Math.min(90, lat)).toFixed(6)), Number(lng.toFixed(6))];
}

function draw(layer: L.LayerGroup, latest: RefObject<Props>, { territories, onDrag }: Props): Map<number, L.Marker> {
  const markers = new Map<number, L.Marker>();
  layer.clearLayers();
  for (const [index, territory] of territories.entries()) {
    const pin = pinOf(territory);
    if (territory.outline) L.polygon(territory.outline, { className: "or-outline", interactive: false }).addTo(layer);
    if (!pin) continue;
    const icon = L.divIcon({
      className: "or-pin",
      html: `<b>${index + 1}</b>`,
      iconSize: [44, 44],
      iconAnchor: [22, 44],
    });
    // The table is the keyboard's way to every pin.
    const marker = L.marker(pin, { icon, keyboard: false, draggable: Boolean(onDrag), autoPan: true })
      .on("click", () => latest.current?.onSelect?.(index))
      .on("dragend", () => latest.current?.onDrag?.(index, cornerOf(marker.getLatLng())))
      .addTo(layer);
    markers.set(index, marker);
  }
  return markers;
}

/** Numbered pins and outlines. It frames a new board, and follows a pin that is chosen or typed out of sight. */
export function PinMap(props: Props): JSX.Element {
  const { territories, selected, mapRef } = props;
  const element = useRef<HTMLElement>(null);
  const scene = useRef<{ map: L.Map; layer: L.LayerGroup; markers: Map<number, L.Marker>; pins: Set<string> }>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    const map = createMap(element.current as HTMLElement).setView(LISBON, STREET_ZOOM - 1);
    map.on("click", ({ latlng }) => latest.current.onTouch?.(cornerOf(latlng)));
    if (latest.current.onTouch) map.doubleClickZoom.disable();
    if (mapRef) mapRef.current = map;
    scene.current = { map, layer: L.layerGroup().addTo(map), markers: new Map(), pins: new Set() };
    return () => void map.remove();
  }, [mapRef]);

  const places = territories.map((territory) => `${pinOf(territory)}/${territory.outline?.length}`).join();
  useEffect(() => {
    if (!scene.current || !places) return void scene.current?.layer.clearLayers();
    const { map, layer, pins: before } = scene.current;
    const pins = latest.current.territories.map(pinOf).filter((pin) => pin !== null);
    const [moved, another] = pins.filter((pin) => !before.has(String(pin)));
    if (another)
      map.fitBounds(pins, {
        paddingTopLeft: [76, 56],
        paddingBottomRight: [30, 30],
        maxZoom: STREET_ZOOM + 1,
        animate: false,
      });
    else if (moved && !map.getBounds().contains(moved)) map.panTo(moved, { animate: false });
    scene.current.pins = new Set(pins.map(String));
    scene.current.markers = draw(layer, latest, latest.current);
  }, [places]);

  useEffect(() => {
    for (const [index, marker] of scene.current?.markers ?? []) {
      marker.setZIndexOffset(index === selected ? 1000 : 0);
      marker.getElement()?.classList.toggle("selected", index === selected);
      marker.getElement()?.setAttribute("title", localised(territories[index]?.name ?? ""));
    }
  });

  useEffect(() => {
    const marker = scene.current?.markers.get(selected ?? -1);
    if (marker) scene.current?.map.panInside(marker.getLatLng(), { padding: [24, 48] });
  }, [selected]);

  return <section ref={element} class="or-map" aria-label={texts().editor.map} />;
}
