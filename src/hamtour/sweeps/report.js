// Opens the cell that the address names, as #case-3 or #case-3,4,5.
const FIELDS = ("space question task status evidence reason engine answer convention " +
  "file packed seconds remakes").split(" ");
const data = JSON.parse(document.getElementById("data").textContent);
const detail = document.getElementById("detail");
let clicked = null;

function add(parent, tag, text, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }, properties));
}

// The certificate's text, and its picture. The text is spliced, since parsing would round long integers.
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), letter => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const [rest, steps, picture] = (await new Response(stream).text()).split("\n");
  let vertex = 0;
  const tour = JSON.parse(steps)?.map(step => (vertex += step));
  const text = tour ? `${rest.slice(0, -1)},"tour":[${tour}]}` : rest;
  return [text, JSON.parse(picture)];
}

const quoted = word => (/^[\w.,^+\/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
const nameOf = row => `${row.space} ${row.question}`.trim();

async function fill(box, row) {
  const answer = row.convention === null ? row.answer : `${row.answer} (${row.convention})`;
  add(add(box, "p", ""), "b", answer, { className: row.status }).after(` ${row.reason}`);
  const facts = `evidence: ${row.evidence ?? "none"} · engine: ${row.engine} · ${Number(row.seconds)} s`;
  add(box, "p", facts, { className: "quiet" });
  let link = row.file && { href: row.file };
  if (row.packed) {
    const [text, picture] = await unpack(row.packed);
    if (picture) box.append(new DOMParser().parseFromString(picture, "image/svg+xml").documentElement);
    else add(box, "p", "The picture is left out, to keep this page small.", { className: "quiet" });
    const address = () => URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link ||= { href: address(), download: "certificate.json" };
  }
  if (link) {
    const file = row.file || link.download, picture = `\nhamtour draw ${file} -o picture.svg`;
    add(add(box, "p", ""), "a", "The certificate", { ...link, className: "certificate" });
    add(box, "pre", `hamtour check ${file}${picture}`);
    return;
  }
  const solved = row.task === "solve" || row.evidence === "basis";
  const certified = solved && row.evidence && row.evidence !== "solver";
  add(box, "p", certified ? "The certificate is left out, to keep this page small." : "There is no certificate.");
  if (row.remakes && (solved || row.task === "count")) {
    const words = ["hamtour", solved ? "solve" : "count", quoted(row.space), row.question];
    add(box, "pre", words.join(" ").trim() + (certified ? " --certificate certificate.json" : ""));
  }
}

// The panel narrows the page, whose text then runs longer. The cell must not move for that.
function keepingInPlace(cell, change) {
  const top = cell?.getBoundingClientRect().top;
  change();
  if (!cell) return;
  scrollBy(0, cell.getBoundingClientRect().top - top);
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function show() {
  const match = /^#case-([\d,]+)$/.exec(location.hash);
  const rows = (match ? match[1].split(",") : []).map(number => data.rows[number]).filter(Boolean)
    .map(row => Object.fromEntries(row.map((value, at) => [FIELDS[at], data.values[value]])));
  const before = document.querySelector("a.open");
  const cells = rows.length ? [...document.querySelectorAll(`a[href="${match[0]}"]`)] : [];
  const cell = cells.includes(clicked) ? clicked : cells[0];
  before?.classList.remove("open");
  cell?.classList.add("open");
  detail.replaceChildren();
  keepingInPlace(cell ?? before, () => (detail.hidden = !rows.length));
  if (!rows.length) return before?.focus({ preventScroll: true });
  add(detail, "button", "Close", { onclick: shut });
  detail.focus({ preventScroll: true });
  add(detail, "h3", rows.length > 1 ? `${rows.length} results` : nameOf(rows[0]));
  if (rows.length === 1) return fill(detail, rows[0]);
  rows.forEach((row, at) => {
    const box = add(detail, "details", "");
    const task = row.task === "solve" ? "" : ` (${row.task})`;
    add(box, "summary", `${nameOf(row)}${task}: ${row.answer}`);
    box.addEventListener("toggle", () => fill(box, row), { once: true });
    box.open = at === 0;
  });
}

function shut() {
  location.hash = "closed"; // no element has this name, so the page stays where it is
}

addEventListener("click", event => (clicked = event.target));
addEventListener("hashchange", show);
addEventListener("keydown", event => event.key === "Escape" && !detail.hidden && shut());
show();
