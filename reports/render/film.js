"use strict";
const film = JSON.parse(document.getElementById("film").textContent);
const { frames, words, sides } = film;
const last = frames.length - 1;
const byId = (id) => document.getElementById(id);
const PAUSES = [900, 1600]; // milliseconds: by action, by turn
const MARGIN = { left: 32, right: 6, top: 6, bottom: 16 };
let at = film.start;
let timer = null;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children); // a string becomes a text node, never markup
  return made;
}

function shape(tag, attributes, text = "") {
  const made = document.createElementNS(byId("chart").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

function turnStart(index) {
  while (index > 0 && !frames[index].turn) index -= 1;
  return index;
}

function nextTurn(index) {
  do index += 1; while (index < last && !frames[index].turn);
  return Math.min(index, last);
}

function pieceView(number, before) {
  const piece = film.pieces[number];
  const box = element("div", `piece ${piece.state}`);
  box.classList.toggle("changed", !before.has(number));
  if (piece.name) box.append(element("b", "", piece.name), element("span", "tag", piece.tag));
  if (piece.hp !== null) {
    const meter = element("meter", "");
    const max = piece.max_hp;
    Object.assign(meter, { max, low: 0.3 * max, high: 0.55 * max, optimum: max, value: piece.hp });
    box.append(element("div", "hp", meter, `${piece.hp}/${max}`));
  }
  if (piece.note) box.append(element("div", "note", piece.note));
  for (const [label, cards] of piece.rows) {
    const chips = cards.map((card) => element("span", /[♥♦]/.test(card) ? "card red" : "card", card));
    box.append(element("div", "", element("span", "label", label), ...chips));
  }
  return box;
}

function showTable() {
  const before = new Set(frames[Math.max(at - 1, 0)].scene.flatMap((area) => film.areas[area][3]));
  byId("table").replaceChildren(...frames[at].scene.map((number) => {
    const [title, side, note, pieces] = film.areas[number];
    const heading = element("h2", "", element("b", "", title), element("span", "note", note));
    const views = pieces.map((piece) => pieceView(piece, before));
    const area = element("section", "", heading, element("div", "pieces", ...views));
    if (side !== null) area.style.setProperty("--side", sides[side].colour);
    return area;
  }));
}

function choiceView(choice) {
  const options = choice.options.map(({ label, worth, chosen }) => {
    const figure = worth === null ? "" : (worth > 0 ? "+" : "") + worth.toFixed(2).replace("-", "−");
    const cells = [element("span", "", (chosen ? "✓ " : "") + label), element("span", "", figure)];
    return element("div", chosen ? "option chosen" : "option", ...cells);
  });
  return element("div", "choice", element("p", "", choice.question), ...options, element("small", "", choice.why));
}

function showLog() {
  const next = nextTurn(at);
  const stop = next > at && frames[next].turn ? next : last + 1;
  const items = [];
  for (let index = turnStart(at); index < stop; index += 1) {
    items.push(element("li", index === at ? "current" : index > at ? "later" : "", frames[index].line));
    items.at(-1).onclick = () => jump(index);
  }
  byId("log").replaceChildren(...items);
}

function plotWidth() {
  return byId("chart").clientWidth - MARGIN.left - MARGIN.right;
}

function xOf(index) {
  return MARGIN.left + (plotWidth() * index) / Math.max(last, 1);
}

function drawChart() {
  const chart = byId("chart");
  const height = chart.clientHeight - MARGIN.top - MARGIN.bottom;
  const yOf = (chance) => MARGIN.top + height * (1 - chance);
  const parts = [0, 0.5, 1].flatMap((chance) => [
    shape("line", { x1: xOf(0), x2: xOf(last), y1: yOf(chance), y2: yOf(chance), stroke: "#e4e7eb" }),
    shape("text", { x: MARGIN.left - 4, y: yOf(chance) + 3, "text-anchor": "end", fill: "#66707c" }, `${100 * chance}%`),
  ]);
  let free = 0;
  frames.forEach((frame, index) => {
    const isNew = index > 0 && frame.round > frames[index - 1].round;
    if (isNew && xOf(index) >= free && xOf(index) < xOf(last) - 45) {
      const label = words.round.replace("{}", frame.round);
      parts.push(shape("text", { x: xOf(index), y: chart.clientHeight - 3, fill: "#66707c" }, label));
      free = xOf(index) + 80;
    }
  });
  sides.forEach(({ colour }, side) => {
    const points = frames.map((frame, index) => `${xOf(index)},${yOf(frame.chances[side])}`).join(" ");
    parts.push(shape("polyline", { points, fill: "none", stroke: colour, "stroke-width": 1.5 }));
  });
  parts.push(shape("line", { id: "cursor", y1: 0, y2: yOf(0) + 3, stroke: "#1d2733", "stroke-width": 1.5 }));
  chart.replaceChildren(...parts);
}

function show(index) {
  at = Math.min(Math.max(index, 0), last);
  const frame = frames[at];
  const round = frame.round ? words.round.replace("{}", frame.round) : words.setUp;
  byId("when").textContent = `${round} · ${at + 1} / ${frames.length}`;
  byId("line").textContent = frame.line;
  byId("chances").replaceChildren(...sides.map(({ name, colour }, side) => {
    const label = element("b", "", `${name} ${Math.round(100 * frame.chances[side])}%`);
    label.style.color = colour;
    return label;
  }));
  for (const end of ["x1", "x2"]) byId("cursor").setAttribute(end, xOf(at));
  const choices = frame.choices.map(choiceView);
  byId("choices").replaceChildren(...(choices.length ? choices : [element("small", "", words.noChoice)]));
  showTable();
  showLog();
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = words.play;
}

function playOn() {
  const pace = byId("pace").selectedIndex;
  show(pace ? nextTurn(at) : at + 1);
  byId("play").textContent = words.pause;
  timer = setTimeout(playOn, PAUSES[pace]);
  if (at === last) pause();
}

function jump(index) {
  pause();
  show(index);
}

const moves = {
  previous: () => jump(at - 1),
  next: () => jump(at + 1),
  previousTurn: () => jump(turnStart(Math.max(at - 1, 0))),
  nextTurn: () => jump(nextTurn(at)),
  play: () => {
    if (timer !== null) return pause();
    if (at === last) show(0);
    return playOn();
  },
};
const keys = {
  ArrowLeft: moves.previous,
  ArrowRight: moves.next,
  ArrowUp: moves.previousTurn,
  ArrowDown: moves.nextTurn,
  " ": moves.play,
  Home: () => jump(0),
  End: () => jump(last),
};

for (const each of document.querySelectorAll("[data-word]")) each.textContent = words[each.dataset.word];
for (const [id, move] of Object.entries(moves)) byId(id).onclick = move;
document.onkeydown = (event) => {
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey) && event.target.id !== "pace";
  if (isPlain && event.key in keys) {
    event.preventDefault();
    keys[event.key]();
  }
};
byId("chart").setAttribute("aria-label", words.chart);
byId("chart").onclick = (event) => {
  const x = event.clientX - byId("chart").getBoundingClientRect().left;
  jump(Math.round(((x - MARGIN.left) / plotWidth()) * last));
};
window.onresize = () => {
  drawChart();
  show(at);
};
window.onresize();
