// Plays through the playground in Chromium, at a phone's width. With SHOTS naming a folder, it
// also saves the README's pictures there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const kept = mkdtempSync(`${tmpdir()}/playground-`);
const cargo = ["run", "--quiet", "--example", "playground", "--", "0", "--keep", kept];

async function start() {
  const child = spawn("cargo", cargo, { stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(child.stdout, "data");
  const stop = () => child.kill("SIGINT") && once(child, "exit");
  return { url: String(greeting).replace("Open", "").trim(), stop };
}

let playground = await start();

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(async () => {
  await browser.close();
  await playground.stop();
  rmSync(kept, { recursive: true });
});
const page = await browser.newPage({
  viewport: { width: 390, height: 1000 },
  deviceScaleFactor: 1.5,
  colorScheme: "dark",
});
page.on("pageerror", assert.ifError);
await page.goto(playground.url);

const newest = page.locator("article").last();

/** Waits until the page shows the outcome of all that has been done on it. */
async function settled() {
  await page.locator("#messages[aria-busy=false]").waitFor({ state: "attached" });
}

/** @param {string} name */
async function become(name) {
  await page.locator("nav").getByRole("button", { name }).click();
  await settled();
}

/** Does something, and waits for the bot's answer to be on the page. @param {() => Promise<unknown>} action */
async function answered(action) {
  await settled();
  const before = await page.locator("#messages").innerHTML();
  await action();
  await page.waitForFunction((html) => document.querySelector("#messages")?.innerHTML !== html, before);
  await settled();
}

/** @param {string} line */
async function run(line) {
  await page.getByLabel("Slash command").fill(line);
  await answered(() => page.keyboard.press("Enter"));
}

/** @param {string} label */
async function press(label) {
  const button = newest.getByRole("button", { name: new RegExp(`^(🔁 |🎯 )?${label}( ·|$)`) });
  await button.waitFor();
  await answered(() => button.click());
}

/** @param {string} name */
async function shoot(name) {
  await newest.locator("img").evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
  if (process.env.SHOTS) await newest.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
}

/** Plays Ada's and Obi's newest board to 30–18. @param {() => Promise<unknown>} midway */
async function playRecordedGame(midway) {
  const games = readFileSync(new URL("../../core/tests/vectors/games.txt", import.meta.url), "utf8");
  const moves = games.match(/^mancala \| (.*) \| .* 30\/18 over$/m)?.[1]?.split(" ") ?? [];
  for (const [played, move] of moves.entries()) {
    if (played === 22) await become("Ada").then(midway);
    await become((await newest.innerText()).includes("Ada to move") ? "Ada" : "Obi");
    await press(move);
  }
}

test("two people play a whole game, see the table and replay it", async () => {
  await become("Ada");
  await run("/mancala challenge opponent:Obi");
  await become("Obi");
  await press("Accept");
  await playRecordedGame(() => shoot("game"));
  const board = page.locator("article", { hasText: "wins 30–18" }).first();
  assert.equal((await board.locator("img").boundingBox())?.width, 350);
  for (const name of ["Ada", "Obi"]) {
    await become(name);
    await answered(() => board.getByRole("button", { name: "Download" }).click());
    await page.getByText("I ask only once").waitFor();
  }

  await board.getByRole("button", { name: "Replay" }).click();
  await newest.getByAltText("An animation of the game").waitFor();
  await run("/mancala leaderboard");
  assert.match(await newest.innerText(), /#1 \w+ 1662 · 1–0–0/);
});

test("menus and forms work, and text stays text", async () => {
  const name = "<blink>a</blink> **b** &amp;";
  await run("/mancala house-rules");
  await press("Sowing");
  await shoot("workshop");
  await press("Done");
  await answered(() => newest.getByLabel("Start from a game").selectOption("azigo"));
  await newest.getByRole("button", { name: "Save" }).click();
  await page.getByLabel("A name for them").fill(name);
  await answered(() => page.getByRole("button", { name: "Submit" }).click());
  assert.equal(await newest.locator("h3").innerText(), name);
  assert.equal(await page.locator("blink").count(), 0);
});

test("a long board and a lesson fit a phone", async () => {
  await become("Ada");
  await run("/mancala challenge rules:azigo first:me");
  await become("Obi");
  await press("Accept");
  await become("Ada");
  await press("G");
  await shoot("azigo");
  await run("/mancala learn");
  await press("A");
  await newest.locator("img").waitFor();
  assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= main.clientWidth));
});

test("the lobby finds a challenge in another channel, and a reminder comes when the clock is moved on", async () => {
  await become("#lounge");
  await run("/mancala play");
  await press("Game and pace");
  await answered(() => newest.getByLabel("Change the game").selectOption("kalah"));
  await press("Done");
  await answered(() => newest.getByLabel("Challenge a friend").selectOption({ label: "Eze" }));
  await press("Edit");
  await answered(() => newest.getByLabel("Change the pace").selectOption("daily"));
  await become("Eze");
  await become("#mancala");
  await run("/mancala play");
  if (process.env.SHOTS) await newest.screenshot({ path: `${process.env.SHOTS}/lobby.png` });
  await answered(() => newest.getByLabel("Waiting for you").selectOption({ index: 1 }));
  await press("Go to the board");
  await newest.getByText("Kalah · Rated").waitFor();
  await page.getByLabel("Move the clock on").selectOption("3600");
  await newest.getByText("it is your move against").waitFor();
});

test("rules are suggested, and a game in a direct message is unrated", async () => {
  await become("DM");
  await page.getByLabel("Slash command").fill("/mancala challenge rules:owa");
  await page.getByRole("button", { name: "the Akan game" }).click();
  await answered(() => page.keyboard.press("Enter"));
  await become("Obi");
  await press("Accept");
  assert.match(await newest.innerText(), /Oware · Unrated/);
});

test("a turn comes by DM, on a board from its player's side", async () => {
  await become("#lounge");
  await become("Eze");
  await run("/mancala settings");
  await answered(() => newest.getByLabel("Notifications").selectOption({ index: 3 }));
  await become("Obi");
  await run("/mancala challenge opponent:Eze first:me");
  await become("Eze");
  await press("Accept");
  await become("Obi");
  await press("A");
  await become("Eze");
  await become("@Azigo");
  await newest.getByText("Obi sowed A").waitFor();
  assert.match(await newest.innerText(), /Eze to move: bottom row/);
  await shoot("own-board");
  await press("F");
  await become("#lounge");
  await newest.getByText("Eze sowed F").waitFor();
});

test("an attached record opens as a study", async () => {
  await page.getByLabel("Slash command").fill("/mancala study rules:togyzkumalak");
  await settled();
  await page.locator("#file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from("76 76") });
  await page.getByText("Attached game.txt").waitFor();
  await answered(() => page.keyboard.press("Enter"));
  assert.match(await newest.innerText(), /Togyzkumalak/);
});

test("a record of several lines can be pasted", async () => {
  await run("/mancala study");
  await newest.getByRole("button", { name: "Paste" }).click();
  const field = page.getByRole("dialog").getByRole("textbox");
  await field.pressSequentially("C F\nA");
  assert.equal(await field.inputValue(), "C F\nA");
  await answered(() => page.getByRole("button", { name: "Submit" }).click());
  await newest.getByText("sowed A").waitFor();
});

test("a kept game goes on after a restart, from the same message", async () => {
  await become("#elsewhere");
  await run("/mancala computer first:me");
  await page.goto("about:blank");
  await playground.stop();
  playground = await start();
  await page.goto(playground.url);
  await become("#elsewhere");
  await become("Eze");
  await newest.locator("img").evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
  await press("C");
  await newest.getByText("Eze sowed C").waitFor();
});

test("Bao, a crowd and an arena fit a phone", async () => {
  await become("#lounge");
  await become("Ada");
  await run("/mancala challenge opponent:Obi rules:bao first:me");
  await become("Obi");
  await press("Accept");
  for (const name of ["Ada", "Obi", "Ada", "Obi"]) {
    await become(name);
    await answered(() => newest.getByRole("button", { name: /[←→]/ }).last().click());
  }
  await shoot("bao");
  await run("/mancala crowd rules:o-an-quan");
  await shoot("crowd");
  await press("C → right");
  await newest.getByText("Your vote is for").waitFor();
  await become("Ada");
  await run("/mancala-admin tournament format:arena name:Friday arena");
  const notice = page.locator("article", { hasText: "Friday arena" }).first();
  await answered(() => notice.getByRole("button", { name: "Join" }).click());
  await answered(() => notice.getByRole("button", { name: "Start now" }).click());
  await press("Yes, start it");
  await notice.getByText("Join at any time").waitFor();
  if (process.env.SHOTS) await notice.screenshot({ path: `${process.env.SHOTS}/arena.png` });
  assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= main.clientWidth));
});

test("the language switch changes Discord's language, and a tournament runs to its first board", async () => {
  await become("#mancala");
  await become("Ada");
  await run("/mancala puzzle");
  await shoot("puzzle");
  await page.getByLabel("Discord's language").selectOption("fr");
  await run("/mancala-admin tournament rules:togyzkumalak");
  assert.match(await newest.innerText(), /Tournoi/);
  const notice = page.locator(`#${await newest.getAttribute("id")}`);
  for (const name of ["Obi", "Ada"]) {
    await become(name);
    await notice.getByRole("button").first().click();
    await notice.getByText(name).waitFor();
  }
  await answered(() => notice.getByRole("button").nth(2).click());
  await press("Oui, le lancer");
  await newest.getByRole("button", { name: "9 · 9" }).waitFor();
  await shoot("tournament");
});

test("a masked link shows its words, and a link to a message stays on the page", async () => {
  const html = await page.evaluate(async (module) => {
    const { markdown } = await import(module);
    return markdown("[board](https://discord.com/channels/1/2/3) \\[no](x)", String)[0].innerHTML;
  }, "/markdown.js");
  assert.equal(html, '<a href="#message-3" title="https://discord.com/channels/1/2/3">board</a> [no](x)');
});

test("the common screens fit 390 by 700 pixels", async (context) => {
  await page.goto("about:blank");
  await playground.stop();
  rmSync(kept, { recursive: true });
  mkdirSync(kept);
  playground = await start();
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(playground.url);

  /** @param {string} name */
  const fits = (name, message = newest) =>
    context.test(name, async (screen) => {
      for (const image of await message.locator("img").all()) {
        await image.evaluate((/** @type {HTMLImageElement} */ it) => it.decode());
      }
      const height = Math.ceil((await message.boundingBox())?.height ?? Infinity);
      if (process.env.SHOTS)
        await message.screenshot({ path: `${process.env.SHOTS}/fit-${name.replace(/\W+/g, "-")}.png` });
      screen.diagnostic(`${height} pixels tall`);
      assert.ok(height <= 700, `${height} pixels tall`);
      for (const part of await page.locator("html, main").all()) {
        assert.ok((await part.evaluate((it) => it.scrollWidth)) <= 390, "it scrolls sideways");
      }
    });
  /** @param {string} options */
  const accept = async (options) => {
    await become("Ada");
    await run(`/mancala challenge opponent:Obi first:me ${options}`.trim());
    await fits(`a challenge ${options}`);
    await become("Obi");
    await press("Accept");
    await become("Ada");
  };

  await run("/mancala play");
  await fits("a newcomer's lobby");
  await run("/mancala settings");
  await fits("settings");
  await accept("");
  await playRecordedGame(() => fits("a board in play"));
  const board = page.locator("article", { hasText: "wins 30–18" }).first();
  await fits("an ending", board);
  await answered(() => board.getByRole("button", { name: "Review" }).click());
  const review = page.locator("article.private", { has: page.locator("img") }).last();
  await review.waitFor();
  await fits("a review", review);
  await accept("rules:azigo");
  await press("G");
  await fits("Azigo's board");
});
