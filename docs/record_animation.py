"""Record the README's animation from the real app: python -m docs.record_animation"""

import io
from pathlib import Path

from PIL import Image

from benchmarks.servers import browser_page, server, warm_cache
from explainer.launch import OPENING

FRAME = 160  # ms of the page's time, and of the animation's
SIZE = (960, 540)
C_VALUES = ("0.2", "0.4", "1", "1.4", "2")


def common_palette(frames: list[Image.Image]) -> Image.Image:
    """With one palette, the file holds only the pixels that change from frame to frame."""
    width, height = SIZE
    stack = Image.new("RGB", (width, height * len(frames)))
    for index, frame in enumerate(frames):
        stack.paste(frame, (0, height * index))
    return stack.quantize(96, Image.Quantize.FASTOCTREE)


def main() -> None:
    frames: list[Image.Image] = []
    durations: list[int] = []
    warm_cache("connect-four")
    with server() as (address, _), browser_page() as page:

        def shoot(milliseconds: int) -> None:
            shot = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
            frames.append(shot.resize(SIZE, Image.Resampling.LANCZOS))
            durations.append(milliseconds)

        page.clock.install()  # screenshots are slow, so the page's time waits for them
        page.goto(f"http://{address}/?{OPENING}")
        page.wait_for_selector(".scatterlayer")
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
        page.keyboard.press("g")
        while page.get_by_test_id("player").get_attribute("data-playback"):
            shoot(FRAME)
            page.clock.run_for(FRAME)
        page.clock.resume()
        page.wait_for_timeout(700)
        shoot(4000)
        how_sure = page.get_by_role("button", name="How sure is it?")
        how_sure.click()
        page.wait_for_selector("[data-testid=tally][aria-busy=false]")
        page.wait_for_timeout(700)
        shoot(4500)
        how_sure.click()
        for c in C_VALUES:
            page.get_by_label("Exploration constant c").fill(c)
            page.wait_for_timeout(1200)
            shoot(2500 if c == C_VALUES[-1] else 450)
    palette = common_palette(frames[::10])
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    path = Path(__file__).with_name("player.gif")
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
