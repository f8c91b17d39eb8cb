// Sends forms without leaving the page, and shows what the server answers. No rule lives here.

const byId = (id) => document.getElementById(id);
let pending = Promise.resolve(); // one save at a time, each with the `seen` of the one before

function show(text, kind) {
  Object.assign(byId("message"), { textContent: text, className: kind });
}

async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// Elements are updated in place, so that the keyboard's focus stays where it is.
function adopt(page, justSaved) {
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const shown = byId(fresh.id);
    if (!shown) continue;
    shown.replaceChildren(...fresh.childNodes);
    shown.className = fresh.className;
    shown.toggleAttribute("disabled", fresh.hasAttribute("disabled"));
    if (fresh.name === "seen") {
      // The DM may still be typing in the form that was saved; any other follows the file.
      if (shown.value !== fresh.value && shown.form !== justSaved) refill(shown.form, fresh.form);
      shown.value = fresh.value;
    }
  }
  for (const fresh of page.querySelectorAll("[placeholder]")) {
    const shown = byId(fresh.form.id)?.elements[fresh.name];
    if (shown) shown.placeholder = fresh.placeholder;
  }
  filter();
  showCard();
}

function refill(form, fresh) {
  for (const field of fresh.querySelectorAll("label [name]")) {
    form.elements[field.name].value = field.value;
  }
}

async function send(form, button) {
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.set(button.name, button.value);
  try {
    const response = await fetch(form.action, { method: "POST", body });
    const page = await pageOf(response);
    if (!page.getElementById("message")) {
      return show(`Not saved. ${page.querySelector("p")?.textContent ?? ""}`, "error");
    }
    adopt(page, response.ok ? form : null);
  } catch {
    show("Not saved. morale is no longer running: start it again, and reload.", "error");
  }
}

function save(form, button) {
  show("Saving…", "notice");
  pending = pending.then(() => send(form, button));
}

async function download(form, button) {
  const query = new URLSearchParams(new FormData(form));
  query.set(button.name, button.value);
  await pending;
  show("Printing…", "notice");
  try {
    const response = await fetch(`${form.action}?${query}`);
    if (!response.ok) {
      const page = await pageOf(response);
      return show((page.getElementById("message") ?? page.body).textContent, "error");
    }
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    const { name, warnings } = JSON.parse(response.headers.get("X-Printed"));
    link.download = name;
    link.click();
    show([`Downloaded ${name}.`, ...warnings].join(" "), warnings.length ? "error" : "notice");
  } catch {
    show("Not printed. morale is no longer running: start it again, and reload.", "error");
  }
}

function showCard() {
  const address = new URL(byId("card").src);
  for (const name of ["size", "template"]) {
    address.searchParams.set(name, byId("print").elements[name].value);
  }
  address.searchParams.set("at", Date.now());
  byId("card").src = address;
}

function filter() {
  const wanted = byId("search").value.trim().toLowerCase();
  sessionStorage.search = byId("search").value;
  const has = (element) => element.textContent.toLowerCase().includes(wanted);
  for (const section of byId("list").children) {
    const [heading, ...links] = section.children;
    for (const link of links) link.hidden = !has(link.firstElementChild) && !has(heading);
    section.hidden = links.every((link) => link.hidden);
  }
}

async function go(address) {
  await pending;
  if (address) location.href = address;
}

function step(by) {
  const links = [...byId("list").querySelectorAll("a:not([hidden])")];
  const addresses = [...new Set(links.map((link) => link.href))];
  go(addresses[addresses.indexOf(byId("list").querySelector("[aria-current]")?.href) + by]);
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  // Enter in a field has already saved it as a change, unless this is a second try.
  if (event.submitter?.hidden && byId("message").className !== "error") return;
  (event.target.id === "print" ? download : save)(event.target, event.submitter);
});

document.addEventListener("change", ({ target: { form } }) => {
  if (form?.id === "print") showCard();
  else if (form) save(form);
});

byId("search").addEventListener("input", filter);
byId("search").addEventListener("keydown", ({ key }) => {
  if (key === "Enter") go(byId("list").querySelector("a:not([hidden])")?.href);
});

const KEYS = {
  j: () => step(1),
  k: () => step(-1),
  "/": () => byId("search").focus(),
  a: () => byId("accept").click(),
  u: () => byId("undo-button").click(),
};

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return event.target.blur();
  const typing = event.target.matches("input, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
});

byId("search").value = sessionStorage.search ?? "";
filter();
const current = byId("list").querySelector("[aria-current]");
if (current) byId("list").scrollTop = current.offsetTop - byId("list").clientHeight / 2;
