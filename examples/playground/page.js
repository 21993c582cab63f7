// The chosen channel, as the chosen person sees it.

import { anchor, clock, element, markdown } from "./markdown.js";

/**
 * @typedef {{ label: string, value: string, description?: string, default?: boolean }} Option
 * @typedef {{ type: number, custom_id?: string, label: string, style: number, disabled?: boolean, url?: string,
 *   emoji?: { name: string },
 *   placeholder?: string, options?: Option[], max_length?: number }} Component
 * @typedef {{ components: Component[] }} Row
 * @typedef {{ url: string, name: string, description: string }} Attachment
 * @typedef {{ id: number, content: string, rows: Row[], files: Attachment[], private: boolean,
 *   notified: boolean }} Message
 * @typedef {{ name: string, description: string, autocomplete?: boolean, options?: Command[] }} Command
 * @typedef {{ id: number, name: string }} Named
 * @typedef {{ people: Named[], rooms: Named[], now: number, locales: string[], commands: Command[],
 *   messages: Message[] }} Channel
 * @typedef {{ title: string, components: Row[] }} Form
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function find(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${id}`);
}

/** The style of a field that takes several lines. */
const PARAGRAPH = 2;
const line = find("line", HTMLInputElement);
const status = find("status", HTMLElement);
const messages = find("messages", HTMLElement);
/** @type {Map<number, { json: string, article: HTMLElement }>} */
const shown = new Map();
/** @type {Channel} */
let channel = { people: [], rooms: [], now: 0, locales: [], commands: [], messages: [] };
let person = 0;
let room = 0;
let refreshes = 0;
/** A refresh that began before this one is out of date. */
let oldestWanted = 0;
let inHand = 0;

/**
 * Marks the messages as busy until some work has been done and drawn.
 * @template T
 * @param {() => Promise<T>} work
 */
async function busyWith(work) {
  messages.ariaBusy = String(++inHand > 0);
  try {
    return await work();
  } finally {
    messages.ariaBusy = String(--inHand > 0);
  }
}

/**
 * @param {object} what
 * @returns {Promise<{ form?: Form, choices?: { name: string, value: string }[], error?: string }>}
 */
function act(what) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(what) };
  return busyWith(async () => {
    const answer = await (await fetch(`/act/${person}/${room}/${clock.locale}`, request)).json();
    status.textContent = answer.error ? `Not sent: ${answer.error}` : "";
    await refresh();
    return answer;
  });
}

/**
 * @param {Message} message
 * @param {Component} component
 * @param {string} [value]
 */
async function use(message, component, value) {
  if (component.url) return follow(component.url);
  const { form } = await act({ component: { message: message.id, id: component.custom_id, value } });
  const field = form?.components[0]?.components[0];
  if (!form || !field) return;
  const dialog = find("dialog", HTMLDialogElement);
  const properties = { id: "form-value", required: true, maxLength: field.max_length ?? 4000 };
  const input = element(field.style === PARAGRAPH ? "textarea" : "input", { ...properties, autocomplete: "off" });
  find("form-field", HTMLElement).replaceChildren(input);
  find("form-title", HTMLElement).textContent = form.title;
  find("form-label", HTMLElement).textContent = field.label;
  dialog.returnValue = "";
  dialog.onclose = () =>
    dialog.returnValue === "submit" && act({ form: { message: message.id, form, value: input.value } });
  dialog.showModal();
}

/**
 * @param {Message} message
 * @param {Component} component
 */
function control(message, component) {
  const { label, style, disabled = false, placeholder = "" } = component;
  /** @type {Option[] | undefined} */
  const options =
    component.type === 5 ? channel.people.map(({ id, name }) => ({ label: name, value: `${id}` })) : component.options;
  if (!options) {
    const text = component.emoji ? `${component.emoji.name} ${label}` : label;
    return element("button", { className: `style-${style}`, disabled, onclick: () => use(message, component) }, text);
  }
  /** @type {HTMLOptionElement[]} */
  const entries = options.map(({ label, description, value, default: selected = false }) =>
    element("option", { value, selected }, description ? `${label} — ${description}` : label),
  );
  const menu = element(
    "select",
    { ariaLabel: placeholder },
    element("option", { hidden: true }, placeholder),
    ...entries,
  );
  menu.onchange = () => use(message, component, menu.value);
  return menu;
}

/** @param {Message} message */
function render(message) {
  /** @param {string} id */
  const nameOf = (id) => [...channel.people, ...channel.rooms].find((it) => `${it.id}` === id)?.name ?? "someone";
  /** @param {Attachment} file */
  const attachment = ({ url, name, description }) =>
    /\.(png|gif)$/.test(name) ? element("img", { src: url, alt: description }) : element("a", { href: url }, name);
  const className = `${message.private ? "private" : ""} ${message.notified ? "notified" : ""}`;
  return element(
    "article",
    { id: `message-${message.id}`, className },
    element(
      "div",
      { className: "author" },
      "Azigo ",
      element("small", {}, message.private ? "only you can see this" : ""),
    ),
    ...markdown(message.content, nameOf),
    ...message.files.map(attachment),
    ...message.rows.map((row) =>
      element("div", { className: "row" }, ...row.components.map((one) => control(message, one))),
    ),
  );
}

/** Redraws only what changed, so that an open menu or a playing GIF is left alone. */
async function refresh() {
  const mine = ++refreshes;
  const latest = await (await fetch(`/channel/${person}/${room}`)).json();
  if (mine < oldestWanted) return;
  [channel, oldestWanted] = [latest, mine];
  clock.now = channel.now;
  for (const [id, { article }] of shown) if (!channel.messages.some((kept) => kept.id === id)) article.remove();
  for (const message of channel.messages) {
    const [json, old] = [JSON.stringify(message), shown.get(message.id)];
    if (json === old?.json) continue;
    const article = render(message);
    if (old) old.article.replaceWith(article);
    else messages.append(article);
    shown.set(message.id, { json, article });
  }
}

/** Goes to the channel and message that a link names. @param {string} url */
async function follow(url) {
  const [, , , named] = new URL(url).pathname.split("/");
  const there = channel.rooms.findIndex(({ id }) => `${id}` === named);
  await become(person, there);
  location.assign(anchor(url));
}

/**
 * @param {number} who
 * @param {number} where
 */
function become(who, where) {
  [person, room, oldestWanted] = [who, where, refreshes + 1];
  for (const { article } of shown.values()) article.remove();
  shown.clear();
  /** @type {(id: string, all: Named[], chosen: number, choose: (index: number) => void) => void} */
  const tabs = (id, all, chosen, choose) =>
    find(id, HTMLElement).replaceChildren(
      ...all.map(({ name }, index) =>
        element("button", { ariaPressed: String(index === chosen), onclick: () => choose(index) }, name),
      ),
    );
  tabs("people", channel.people, person, (index) => become(index, room));
  tabs("rooms", channel.rooms, room, (index) => become(person, index));
  return busyWith(refresh);
}

await refresh();
await become(0, 0);
const commands = channel.commands.flatMap(({ name, options = [] }) =>
  options.map((sub) => ({ ...sub, name: `/${name} ${sub.name}` })),
);
find("commands", HTMLElement).append(
  ...commands.map(({ name, description }) => element("option", { value: name }, description)),
);
const suggestions = find("suggestions", HTMLElement);
line.oninput = async () => {
  const typing = line.value;
  const options = commands.find(({ name }) => typing.startsWith(name))?.options ?? [];
  const [, start, name] = typing.match(/^(.* (\w+):)/) ?? [];
  const suggests = options.some((option) => option.name === name && option.autocomplete);
  const { choices = [] } = suggests ? await act({ typing }) : {};
  if (typing !== line.value) return;
  status.textContent = options.map(({ name }) => `${name}:`).join("  ");
  /** @param {string} value */
  const take = (value) => {
    line.value = `${start}${value} `;
    suggestions.replaceChildren();
    line.focus();
  };
  suggestions.replaceChildren(
    ...choices.map(({ name, value }) => element("button", { onclick: () => take(value) }, name)),
  );
};
const locale = find("locale", HTMLSelectElement);
/** @param {string} tag */
const ownName = (tag) => new Intl.DisplayNames(tag, { type: "language" }).of(tag.slice(0, 2)) ?? tag;
locale.append(...channel.locales.map((value) => element("option", { value }, ownName(value))));
locale.onchange = () => {
  clock.locale = locale.value;
  become(person, room);
};
const skip = find("skip", HTMLSelectElement);
skip.onchange = async () => {
  await act({ skip: Number(skip.value) });
  skip.value = "";
  await become(person, room);
};
find("command", HTMLFormElement).onsubmit = async (event) => {
  event.preventDefault();
  const command = line.value;
  line.value = "/mancala ";
  suggestions.replaceChildren();
  if ((await act({ command })).error) line.value = command;
};
const file = find("file", HTMLInputElement);
find("attach", HTMLElement).onclick = () => file.click();
file.onchange = async () => {
  const answer = await fetch("/upload", { method: "POST", body: file.files?.[0] ?? "" });
  const command = line.value.trim().replace(/ file:\S*/, "");
  if (answer.ok) line.value = `${command === "/mancala" ? "/mancala study" : command} file:${await answer.text()} `;
  status.textContent = answer.ok ? `Attached ${file.files?.[0]?.name}` : "Not attached: the limit is 10 MiB";
  file.value = "";
  line.focus();
};
document.onclick = ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.title) follow(target.title);
  if (!(target instanceof HTMLElement) || !target.matches(".command")) return;
  line.value = `${target.textContent} `;
  line.focus();
};
setInterval(refresh, 400);
