// A whole report. It follows parts.typ.
#set page(
  paper: "a4",
  margin: (x: 17.5mm, top: 18mm, bottom: 20mm),
  footer: context {
    set text(size: 7.5pt, fill: muted)
    let title = report.title.clusters()
    grid(
      columns: (1fr, auto),
      title.slice(0, calc.min(50, title.len())).join() + if title.len() > 50 { "…" } + " · balancesim",
      counter(page).display("1 / 1", both: true),
    )
  },
)

#let decision = report.decision
#one-page({
  masthead(report.title, report.question + "  ·  " + report.subtitle, 20pt)
  for words in report.alerts { alert(words) }
  advice(decision, 17pt)
  for card in decision.faces { face(card, 2) }
  tiles(decision, 4)
  if report.settings != none { figures-table(report.settings) }
  grounds(decision, 2)
}, report.headline, small-print(report.notices))
#pagebreak()

#heading(level: 1, report.headings.answer)
#list(spacing: 1em, ..report.answer)
#small-print(report.caveats)

#for section in report.sections {
  heading(level: 1, section.title)
  for (index, data) in section.blocks.enumerate() { show-block(data, index + 1 == section.blocks.len()) }
}
