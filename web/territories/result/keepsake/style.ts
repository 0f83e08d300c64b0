/** The saved page's styles. They are text, since the site's own sheets do not go with the file. */
export const STYLE = `
* { box-sizing: border-box; margin: 0; }
body { background: #fbf6ea; color: #15182b; font: 17px/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, .winner, .place, .ranking b { font-family: ui-rounded, system-ui, sans-serif; font-weight: 800; line-height: 1.1; }
ol { padding: 0; list-style: none; }
header { display: grid; gap: 12px; justify-items: center; padding: 48px 20px; color: #d5daf0; text-align: center;
  background: radial-gradient(circle at 50% 55%, #33407a, #0d1124 75%); print-color-adjust: exact; }
h1 { max-width: 20em; color: #fff; font-size: clamp(2rem, 7vw, 3.4rem); }
.trophy { width: 88px; height: 88px; margin-top: 10px; padding: 20px; border-radius: 50%; background: #ffc93c; color: #1c1500;
  box-shadow: 0 0 0 10px #ffc93c30; }
.trophy svg { width: 100%; height: 100%; fill: none; stroke: currentcolor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.winner { margin-top: 10px; color: #ffd666; font-size: clamp(1.5rem, 5vw, 2.2rem); }
main { max-width: 920px; margin: auto; padding: 0 16px; }
h2 { margin: 44px 0 16px; font-size: 1.7rem; break-after: avoid; }
footer { padding: 40px 16px; text-align: center; }
.muted, time, .axis { color: #4e5368; font-size: 0.88rem; }
.card { border-radius: 14px; background: #fff; box-shadow: 0 2px 10px #3b2f0a1c; }
.side-mark { width: 0.9em; height: 0.9em; fill: var(--side); vertical-align: -0.1em; }

.ranking { display: grid; gap: 10px; }
.ranking li { display: grid; grid-template-columns: 2.6em 1fr auto; gap: 10px; align-items: center; padding: 12px 18px 12px 12px;
  border-left: 8px solid var(--side); break-inside: avoid; }
.place { color: #4e5368; font-size: 1.15rem; white-space: nowrap; }
.ranking b { font-size: 1.8rem; white-space: nowrap; }

.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(clamp(140px, 30%, 280px), 1fr)); gap: 14px; }
.gallery figure { overflow: hidden; break-inside: avoid; }
.gallery label { position: relative; display: block; aspect-ratio: 4 / 3; cursor: zoom-in; }
.gallery input { position: absolute; opacity: 0; }
.gallery img { position: absolute; width: 100%; height: 100%; object-fit: cover; }
.gallery figure:has(:focus-visible) { outline: 3px solid #1450b0; }
.gallery :checked + img { position: fixed; inset: 0; z-index: 1; padding: 2vmin; background: #0d1124f2; object-fit: contain; cursor: zoom-out; }
.gallery figcaption { display: grid; padding: 8px 12px 10px; }

.chart { display: grid; grid-template-columns: auto 1fr; gap: 6px 10px; margin-bottom: 14px; padding: 18px; break-inside: avoid; }
.plot { width: 100%; height: 240px; border-left: 1px solid #cbc2a8; }
.plot path { fill: none; stroke: var(--side); stroke-width: 3; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.axis { display: flex; justify-content: space-between; white-space: nowrap; }
.points { flex-direction: column; text-align: right; }
.times { grid-column: 2; }
.chart figcaption { display: flex; flex-wrap: wrap; grid-column: 1 / -1; gap: 2px 16px; justify-content: center; }

.story { display: grid; grid-template-columns: auto 1em 1fr; gap: 0 10px; padding: 8px 18px; }
.story li { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: baseline; padding: 8px 0; }
.story li + li { border-top: 1px solid #f0e9d6; }
time { font-variant-numeric: tabular-nums; white-space: nowrap; }
.lead { display: inline-block; padding: 0 10px; border: 2px solid var(--side); border-radius: 1em; font-size: 0.85rem; }
`;
