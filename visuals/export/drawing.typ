// Shows what printing.py's `drawing` returns, at `unit` to the pixel.

#let FONTS = json(bytes(sys.inputs.families))

#let drawing(picture, unit) = box({
  image(bytes(picture.svg), width: picture.width * unit)
  set text(font: FONTS, top-edge: "baseline", bottom-edge: "baseline")
  for line in picture.lines {
    let words = for span in line.spans {
      let weight = span.at("font-weight", default: "regular")
      text(size: line.size * unit, fill: rgb(span.fill), weight: weight, span.text)
    }
    context {
      let width = measure(words).width
      let (x, y) = (line.x * unit - line.anchor * width, line.y * unit)
      place(top + left, dx: x, dy: y, box(width: width + 1pt, words))
    }
  }
})
