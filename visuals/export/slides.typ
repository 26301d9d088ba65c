// A page for each picture.

#import "drawing.typ": drawing
#set document(title: "MCTS Explainer", date: none)

#let PIXEL = 0.75pt
#for picture in json(bytes(sys.inputs.data)) {
  page(width: picture.width * PIXEL, height: picture.height * PIXEL, margin: 0pt, {
    place(drawing(picture, PIXEL))
  })
}
