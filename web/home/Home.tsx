import { You } from "./You.tsx";
import "./home.css";
import type { JSX } from "preact";
import { LISTINGS } from "../games.ts";
import { Site } from "../shell/Site.tsx";
import { YourEvents } from "./events/YourEvents.tsx";
import { GameCard } from "./GameCard.tsx";
import { texts } from "./texts.ts";
import { YourMatches } from "./YourMatches.tsx";

export default function Home(): JSX.Element {
  const t = texts();
  return (
    <Site title={t.title} class="home">
      <header class="home-head">
        <h1>{t.headline}</h1>
        <p class="muted">{t.lead}</p>
      </header>
      <YourMatches />
      <div class="home-games">
        {LISTINGS.map((listing) => (
          <GameCard key={listing.id} listing={listing} />
        ))}
      </div>
      <YourEvents />
      <You />
      <p class="home-note muted">{t.unofficial}</p>
    </Site>
  );
}
