// A worksheet or its answer key. The margins suit both A4 and Letter.

#import "drawing.typ": FONTS, drawing
#let (subject, variants, key) = json(bytes(sys.inputs.data))
#let title = "Monte Carlo Tree Search: " + if key { "answer key" } else { "worksheet" }

#set document(title: title, date: none)
#set text(font: FONTS, size: 10pt)
#set enum(numbering: "(a)", spacing: if key { 0.9em } else { 1.5em })
#set table(stroke: 0.5pt + gray, inset: (x: 7pt, y: 3pt), align: right)

#let blank = box(width: 1fr, line(length: 100%, stroke: 0.5pt))

// Each node is a column, and many nodes make several tables.
#let givens((head, ..rows)) = for some in rows.chunks(9) {
  let cells = array.zip(head.map(strong), ..some).flatten()
  table(columns: some.len() + 1, ..cells)
}

#let asked(problem) = {
  drawing(problem.figure, 15.5cm / problem.figure.width)
  par(problem.facts.join(". ") + ".")
  givens(problem.table)
  v(0.6em)
  enum(..problem.questions.map(question => [#question.prompt #blank]))
}

#let answered(problem) = enum(..problem.questions.map(question => {
  [#question.prompt #strong(question.answer)]
  block(above: 0.7em, text(size: 9.5pt, question.working.join(linebreak())))
}))

#for variant in variants {
  page(paper: "a4", margin: (x: 2cm, top: 1.8cm, bottom: 2.4cm), footer: [Variant #variant.number], {
    heading(title)
    par[#subject Variant #variant.number#if key [, seed #variant.seed].]
    if not key { par[Name: #blank] }
    for (number, problem) in variant.problems.enumerate(start: 1) {
      block(breakable: key or problem.table.len() > 28, above: 1.8em, {
        heading(level: 2, [#number. #problem.title])
        if key { answered(problem) } else { asked(problem) }
      })
    }
  })
}
