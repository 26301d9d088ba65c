"""The board with White at the bottom, and pieces drawn as plain outlines."""

from games.support.board import Board, Label, Piece, Shape, circle, rectangle

LIGHT_SQUARE, DARK_SQUARE, WHITE, BLACK = "#d8c19c", "#ab8660", "#ffffff", "#1c1c1c"

# Pawn to king: the silhouette, then the lines inside it.
DRAWINGS = (
    (
        "M-.24 .39V.31Q-.09 .22 -.07 .01H-.15V-.05H-.075A.135 .135 0 1 1 .075 -.05H.15V.01H.07"
        "Q.09 .22 .24 .31V.39z",
        "",
    ),
    (
        "M-.24 .39V.3H-.19Q-.19 .16 -.06 .06Q.01 0 -.01 -.06Q-.08 0 -.16 .01L-.25 .09"
        "Q-.35 .08 -.36 -.02L-.2 -.24L-.13 -.29L-.13 -.41L-.02 -.32Q.33 -.27 .28 .3H.32V.39z",
        circle(0.014, -0.14, -0.17) + "M-.13 .3H.22",
    ),
    (
        "M-.28 .39V.31Q-.12 .29 -.1 .14C-.29 .02 -.17 -.18 -.03 -.3A.06 .06 0 1 1 .03 -.3"
        "C.17 -.18 .29 .02 .1 .14Q.12 .29 .28 .31V.39z",
        "M.08 -.16L-.01 -.02M-.07 .15H.07",
    ),
    (
        "M-.29 .39V.29L-.18 .22L-.15 -.09L-.25 -.16V-.35H-.14V-.26H-.055V-.35H.055V-.26H.14V-.35"
        "H.25V-.16L.15 -.09L.18 .22L.29 .29V.39z",
        "M-.12 -.1H.12M-.15 .23H.15",
    ),
    (
        "M-.26 .39L-.22 .23L-.36 -.15A.045 .045 0 1 1 -.33 -.16L-.19 0L-.195 -.27"
        "A.045 .045 0 1 1 -.165 -.275L-.07 -.03L-.015 -.32A.045 .045 0 1 1 .015 -.32L.07 -.03"
        "L.165 -.275A.045 .045 0 1 1 .195 -.27L.19 0L.33 -.16A.045 .045 0 1 1 .36 -.15L.22 .23"
        "L.26 .39z",
        "M-.17 .24H.17",
    ),
    (
        "M-.26 .39L-.22 .23C-.48 -.02 -.27 -.23 -.04 -.09V-.25H-.13V-.33H-.04V-.43H.04V-.33H.13"
        "V-.25H.04V-.09C.27 -.23 .48 -.02 .22 .23L.26 .39z",
        "M-.17 .24H.17M0 -.03V.17",
    ),
)


def piece(silhouette: str, lines: str, fill: str, ink: str) -> Piece:
    body = Shape(silhouette, fill=fill, stroke=BLACK, width=0.035)
    return Piece((body, Shape(lines, stroke=ink, width=0.035)) if lines else (body,))


DARK_SQUARES = "".join(rectangle(x, y, 1, 1) for x in range(8) for y in range(8) if (x + y) % 2)
BOARD = Board(
    8,
    8,
    [(square % 8 + 0.5, 7.5 - square // 8) for square in range(64)],
    [Shape(rectangle(0, 0, 8, 8), fill=LIGHT_SQUARE), Shape(DARK_SQUARES, fill=DARK_SQUARE)],
    [Label(file + 0.5, 8, "abcdefgh"[file], "bottom") for file in range(8)]
    + [Label(0, 7.5 - rank, str(rank + 1), "left") for rank in range(8)],
    [piece(*drawing, *paint) for paint in ((WHITE, BLACK), (BLACK, WHITE)) for drawing in DRAWINGS],
)
