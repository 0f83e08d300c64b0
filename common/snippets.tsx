import { h } from "preact";
import { render } from "preact-render-to-string";
import { type Embed, embedPath, FRAME_ALLOW, HEIGHTS } from "./embeds.ts";

export function scriptSnippet(origin: string, embed: Embed): string {
  const element = h(embed.event ? "bandeira-event" : "bandeira-match", embed);
  return render(<script src={`${origin}/embed.js`} async />) + render(element);
}

export const heightOf = ({ view }: Embed): number => (view === "score" ? HEIGHTS.score : HEIGHTS.table);

interface Box {
  title: string;
  width?: number;
  height?: number;
}

export const frameSnippet = (origin: string, embed: Embed, { title, width, height }: Box): string =>
  render(
    <iframe
      src={origin + embedPath(embed)}
      title={title}
      width={width ?? "100%"}
      height={height ?? heightOf(embed)}
      allow={FRAME_ALLOW}
      loading="lazy"
      style="border:0;max-width:100%"
    />,
  );
