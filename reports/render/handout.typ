// One page of decisions, or one picture of them for a phone. It follows parts.typ.
#let on-phone = report.width < 150
#set text(size: 11pt) if on-phone
#set page(width: text-width + 12mm, height: auto, margin: 6mm, fill: white) if on-phone
#set page(paper: "a4", margin: (x: 17.5mm, top: 18mm, bottom: 20mm)) if not on-phone

#let columns = if on-phone { 1 } else { 2 }
#let is-alone = report.parts.len() == 1
#let settings = if report.settings.rows.len() > 0 { figures-table(report.settings) }
#let words = {
  masthead(report.title, report.subtitle, 20pt)
  if not is-alone { settings }
  for part in report.parts {
    if not is-alone { heading(level: 1, part.heading) }
    for words in part.alerts { alert(words) }
    advice(part.decision, if is-alone { 15pt } else { 12pt })
    for card in part.decision.faces { face(card, columns) }
    tiles(part.decision, 2 * columns)
    if is-alone { settings }
    grounds(part.decision, columns)
  }
}
#let data = report.parts.first().chart
#let closing = small-print((..report.notices, report.credit))

#if on-phone { words; if data != none { chart(data) }; closing } else { one-page(words, data, closing) }
