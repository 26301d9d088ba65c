"""Record the README's animation from the real app: python -m docs.record_animation"""

import io
from pathlib import Path

from PIL import Image

from benchmarks.servers import browser_page, server

LINK = "?position=X...O...X&c=1&iterations=400&at=121&view=path"


def main() -> None:
    frames: list[Image.Image] = []
    durations: list[int] = []
    with server() as (address, _), browser_page() as page:

        def shoot(milliseconds: int) -> None:
            shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            frames.append(shot.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
            durations.append(milliseconds)

        page.goto(f"http://{address}/{LINK}")
        page.wait_for_selector(".scatterlayer")
        player = page.get_by_test_id("player")
        while player.get_attribute("data-iteration") == "121":
            page.wait_for_timeout(500)
            shoot(1800 if player.get_attribute("data-phase") == "selection" else 900)
            page.keyboard.press("PageDown")
            shoot(100)
        page.keyboard.press("v")
        for tenths in (*range(10, -1, -2), *range(3, 31, 3)):
            page.get_by_label("Exploration constant c").fill(f"{tenths / 10:g}")
            page.wait_for_timeout(700)
            shoot(350)
    path = Path(__file__).with_name("player.gif")
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, loop=0)


if __name__ == "__main__":
    main()
