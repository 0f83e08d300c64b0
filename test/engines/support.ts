import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { Builder, By } from "selenium-webdriver";
import { BLANK_TILE, test as base, expect } from "../browser/support.ts";
import { ADDRESSES, PORTS } from "./ports.ts";

const CAPABILITIES = {
  webkit: {
    browserName: "MiniBrowser",
    "webkitgtk:browserOptions": { args: ["--automation"] },
  },
  firefox: {
    browserName: "firefox",
    "moz:firefoxOptions": { args: ["-headless", "-width=390", "-height=930"] },
  },
};

/** Whatever is not on loopback goes to the blog's server, which forwards nothing. */
const NOWHERE = `127.0.0.1:${PORTS.blog}`;
const LOOPBACK_ONLY = {
  proxyType: "manual",
  httpProxy: NOWHERE,
  sslProxy: NOWHERE,
  noProxy: ["127.0.0.1", "localhost"],
};

const eventually = (attempt) => expect(attempt).toPass({ intervals: [100], timeout: 20_000 });

/** A person at a browser, who waits for what they are looking for. */
class Visitor {
  constructor(readonly driver) {}

  open = (address: string) => this.driver.get(new URL(address, ADDRESSES.bandeira).href);

  /** No command waits for a page to load, so this one waits for the old page to go. */
  async reload() {
    const old = await this.find("body");
    await this.driver.navigate().refresh();
    await eventually(() => expect(old.getTagName()).rejects.toThrow());
  }

  /** The first visible match of a selector whose text or label holds `text`. */
  async find(selector: string, text = "") {
    let found: unknown;
    await eventually(async () => {
      found = await this.driver.executeScript(
        (selector, text) =>
          [...document.querySelectorAll(selector)].find(
            (element) => element.checkVisibility() && `${element.ariaLabel} ${element.textContent}`.includes(text),
          ),
        selector,
        text,
      );
      expect(found, `${selector} with "${text}"`).toBeTruthy();
    });
    return found;
  }

  /** Leaves time after the last press, which the page would take for the first of a double click. */
  async press(text: string, selector = "button:enabled") {
    await this.driver.sleep(450);
    await eventually(async () => (await this.find(selector, text)).click());
  }

  async enterFrame(index: number) {
    await this.driver.switchTo().defaultContent();
    await this.driver.switchTo().frame((await this.driver.findElements(By.css("iframe")))[index]);
  }

  async screenshot(name: string) {
    const { project } = test.info();
    await this.driver.sleep(400);
    await writeFile(`${project.outputDir}/${project.name}-${name}.png`, await this.driver.takeScreenshot(), "base64");
  }
}

export const test = base.extend({
  /** Another site, which serves `html` and the map's tiles. */
  blog: async ({ baseURL }, use) => {
    const blog = { html: "" };
    const server = createServer(({ url }, response) => {
      const page = `<!doctype html><title>A blog</title>${blog.html.replaceAll("https://bandeira.example", baseURL)}`;
      if (url === "/") response.setHeader("Content-Type", "text/html").end(page);
      else if (url.startsWith("/tiles/")) response.setHeader("Content-Type", "image/svg+xml").end(BLANK_TILE);
      else response.writeHead(404).end();
    });
    await once(server.listen(PORTS.blog, "127.0.0.1"), "listening");
    await use(blog);
    server.close().closeAllConnections();
  },
  /** One browser for all of an engine's tests, since starting one is the step that now and then hangs. */
  driver: [
    async ({ playwright: _ }, use, { project }) => {
      // Given a server, Selenium never starts its Manager, which downloads browsers and reports usage.
      const driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(ADDRESSES[project.name])
        .withCapabilities({ ...CAPABILITIES[project.name], proxy: LOOPBACK_ONLY, pageLoadStrategy: "none" })
        .build();
      await use(driver);
      await driver.quit();
    },
    { scope: "worker", timeout: 25_000 },
  ],
  person: async ({ blog: _, driver }, use) => {
    await driver.switchTo().defaultContent();
    await use(new Visitor(driver));
  },
});
