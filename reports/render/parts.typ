// What all pages share. All text comes from the JSON as strings, which Typst never reads as markup.
#let report = json(bytes(sys.inputs.report))

#let ink = rgb("#1d2733")
#let muted = rgb("#66707c")
#let accent = rgb("#22395c")
#let hairline = 0.4pt + rgb("#d9dde2")
#let wash = rgb("#f4f6f8")
#let cream = rgb("#fff5dc")
#let (text-width, text-height) = (report.width * 1mm, 259mm)
#let tones = (
  plain: ink, strong: ink, muted: muted,
  good: rgb("#0a6b52"), warn: rgb("#8f5a00"), bad: rgb("#a3231b"),
)

#set document(title: report.title)
#set text(font: report.font, size: 9.5pt, weight: 400, fill: ink, lang: report.lang, hyphenate: false)
// The font's quotation marks and signs are as wide as a Chinese character unless told otherwise.
#set text(features: ("pwid",)) if report.lang == "en"
#set par(leading: 0.68em, spacing: 0.9em)
#set list(marker: text(fill: muted)[•], spacing: 0.85em, body-indent: 0.6em)
#show heading.where(level: 1): it => block(
  above: 2em, below: 1em, sticky: true, width: 100%, inset: (bottom: 5pt),
  stroke: (bottom: 1pt + accent), text(size: 13pt, weight: 700, fill: accent, it.body),
)
// A long path or name may break anywhere rather than run off the page.
#show regex("[!-~]{32,}"): it => it.text.clusters().map(box).join(h(0pt))
// An interval stays on one line.
#show regex("[−+]?[0-9][0-9.]{0,8}[–～][−+]?[0-9][0-9.]{0,8}%?"): box

#let label(title) = if title != "" {
  block(above: 1.6em, below: 0.8em, sticky: true, text(size: 10pt, weight: 700, title))
}
#let small(note) = if note != "" { block(above: 0.8em, text(size: 7.8pt, fill: muted, note)) }
#let alert(words) = block(
  width: 100%, fill: cream, inset: 8pt, stroke: (left: 2pt + rgb("#e69f00")), words,
)

#let figures-table(data) = {
  let detail(item) = text(size: 0.84em, fill: muted, item.detail)
  let cell(item, detail-width) = {
    let bold = item.tone in ("strong", "good", "warn", "bad")
    text(fill: tones.at(item.tone), weight: if bold { 600 } else { 400 }, item.text)
    if item.detail != "" {
      if data.stacked { linebreak() } else { h(0.5em) }
      box(width: detail-width, detail(item))
    }
  }
  let count = data.header.len()
  let gap = if count > 8 { 3pt } else { 5pt }
  // Words that follow a figure need more air.
  let lefts = range(count).map(x => if x > 0 and data.align.slice(x - 1, x + 1) == ("right", "left") { 10pt } else { gap })
  label(data.title)
  block(breakable: data.rows.len() > 10, above: 1.2em, {
    set text(size: if count > 10 { 7.5pt } else { 8.5pt })
    set par(leading: 0.45em)
    let styled = table.with(
      align: (x, y) => (if data.align.at(x) == "left" { left } else { right }) + if y == 0 { bottom } else { horizon },
      stroke: (x, y) => (bottom: if y == 0 { 0.7pt + muted } else { hairline }),
      fill: (x, y) => if y - 1 in data.highlight { cream },
      inset: (x, y) => (left: lefts.at(x), right: gap, y: if data.stacked { 3.8pt } else { 4.8pt }),
    )
    let heads = data.header.map(head => text(size: 0.92em, weight: 600, fill: muted, head))
    layout(room => {
      // Details of one width keep a column's figures in line.
      let detail-widths = range(count).map(x => if data.stacked or data.align.at(x) == "left" { auto } else {
        calc.max(..data.rows.map(row => measure(detail(row.at(x))).width)) + 0.1pt
      })
      let cells = data.rows.map(row => row.zip(detail-widths).map(pair => cell(..pair)))
      // Each column gets its cells' width, or its heading's longest word, and a share of the rest.
      let need(x) = lefts.at(x) + gap + calc.max(
        ..cells.map(row => measure(row.at(x)).width),
        ..data.header.at(x).split(" ").map(word => calc.min(42pt, measure(text(size: 0.92em, weight: 600, word)).width)),
      )
      let needs = range(count).map(need)
      let words = range(count).filter(x => data.align.at(x) == "left" and needs.at(x) > 90pt)
      let slack = room.width - needs.sum()
      let columns = range(count).map(x => {
        if slack >= 0pt { needs.at(x) + slack / count }
        else if x in words { calc.sqrt(needs.at(x) / 1pt) * 1fr }
        else if words.len() > 0 { needs.at(x) }
        else { needs.at(x) / 1pt * 1fr }
      })
      styled(columns: columns, table.header(..heads), ..cells.flatten())
    })
    small(data.note)
  })
}

#let chart(data, most: 232mm) = block(breakable: false, above: 2em, {
  label(data.title)
  let width = calc.max(1pt, calc.min(text-width, most / data.aspect))
  align(center, image(bytes(data.svg), format: "svg", width: width, alt: data.title))
  small(data.caption)
})

#let show-block(data, last) = {
  if data.kind == "Table" { figures-table(data) }
  else if data.kind == "Chart" {
    // A tall one floats, so that what follows fills the page that it does not fit on.
    if data.aspect > 0.62 { place(auto, float: true, align(left, chart(data))) } else { chart(data) }
  }
  else if data.kind == "Bullets" { label(data.title); list(..data.items) }
  else if data.kind == "Command" {
    block(breakable: false, sticky: not last, above: 1em, {
      text(size: 8.5pt, fill: muted, data.purpose)
      block(
        above: 0.5em, width: 100%, fill: wash, inset: 6pt, radius: 2pt,
        text(font: ("DejaVu Sans Mono", report.font), size: data.size * 1pt, {
          // A line may break between arguments, but not at an option's own hyphens.
          let unbroken(line) = line.split(" ").map(word => if word.len() < 32 { box(word) } else { word }).join(" ")
          unbroken(data.line)
        }),
      )
    })
  }
  else if data.tone == "warn" { alert(data.text) }
  else { block(text(fill: tones.at(data.tone), size: if data.tone == "muted" { 8.5pt } else { 1em }, data.text), sticky: data.tone == "muted" and not last) }
}

#let part-name(key) = text(size: 0.85em, weight: 600, fill: muted, report.headings.at(key))

#let masthead(title, subtitle, size) = {
  block(below: 1em, text(size: if title.len() > 60 { 0.7 * size } else { size }, weight: 700, fill: accent, title))
  block(width: 100%, inset: (bottom: 7pt), stroke: (bottom: 1.5pt + accent), text(fill: muted, subtitle))
}

#let advice(decision, size) = block(
  width: 100%, above: 2em, inset: (left: 10pt, y: 3pt), stroke: (left: 3.5pt + tones.at(decision.tone)),
  stack(spacing: 10pt, part-name("advice"), par(leading: 0.75em, text(
    size: if decision.advice.len() > 200 { 0.82 * size } else { size }, weight: 700, decision.advice,
  ))),
)

#let on-one-line(body) = layout(room => {
  let width = measure(body).width
  scale(calc.min(1, room.width / width) * 100%, reflow: true, box(width: width + 1pt, body))
})

#let tiles(decision, most) = if decision.tiles.len() > 0 {
  let count = decision.tiles.len()
  block(above: 2em, below: 0.8em, sticky: true, {
    part-name("tiles")
    if decision.legend != "" { h(1em); text(size: 0.85em, fill: muted, decision.legend) }
  })
  grid(
    columns: (1fr,) * calc.ceil(count / calc.ceil(count / most)), gutter: 5pt, inset: 9pt,
    ..decision.tiles.map(tile => grid.cell(fill: wash, stack(
      spacing: 9pt,
      par(leading: 0.4em, text(size: 0.85em, tile.label)),
      on-one-line(text(size: 1.7em, weight: 700, fill: tones.at(tile.tone), tile.figure)),
      ..if tile.detail != "" { (par(leading: 0.4em, text(size: 0.8em, fill: muted, tile.detail)),) },
    ))),
  )
}

#let grounds(decision, columns) = if decision.sure != "" {
  block(above: 2em, grid(
    columns: (1fr,) * columns, gutter: 16pt,
    ..("sure", "risk").map(key => stack(spacing: 9pt, part-name(key), decision.at(key))),
  ))
}

#let face(card, columns) = block(width: 100%, above: 1.8em, breakable: false, stroke: 0.8pt + accent, radius: 4pt, clip: true, grid(
  columns: if columns == 2 { (2.4fr, 1fr) } else { 1fr }, inset: 8pt,
  {
    text(size: 1.3em, weight: 700, fill: accent, card.name); h(1em); text(fill: muted, card.facts)
    for (name, words) in card.skills { block(above: 0.8em, { text(weight: 700, name); h(0.6em); words }) }
  },
  grid.cell(fill: wash, stack(spacing: 7pt, text(size: 1.5em, weight: 700, fill: tones.at(card.tone), card.verdict), card.measured)),
))

#let small-print(lines) = if lines.len() > 0 {
  block(above: 1.2em, width: 100%, inset: (top: 6pt), stroke: (top: hairline), {
    set text(size: 0.82em, fill: muted)
    for words in lines { block(spacing: 0.7em, words) }
  })
}

// The chart takes the room that is left. If that is too little, the whole page is set smaller.
#let one-page(above, data, below) = context {
  let height(body) = measure(block(width: text-width, body)).height
  let whole(most) = { set text(size: 10.5pt); above; if data != none { chart(data, most: most) }; below }
  let room = calc.max(text-height - 2mm - height(whole(0mm)), if data == none { 0mm } else { 0.72 * text-width * data.aspect })
  let body = block(width: text-width, breakable: false, whole(room))
  let factor = calc.min(1, (text-height - 1mm) / height(body))
  align(center, scale(factor * 100%, reflow: true, origin: top + left, align(left, body)))
}
