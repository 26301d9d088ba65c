"""Uses the player as a person would, and reads back what it shows."""

from playwright.sync_api import expect

from tests.waiting import until

# What a viewer could not read: small text, overlapping text, or a focus that is off screen.
UNREADABLE = """(root) => {
  const faults = [], seen = [];
  const inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1
                        && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const screen = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
  if (!inside(root.getBoundingClientRect(), screen)) faults.push("the player does not fit");
  const words = root.querySelectorAll("text, button, select, label, input[type=text], p, h2");
  for (const element of words) {
    const label = element.textContent.trim() || element.ariaLabel;
    const whole = element.getBoundingClientRect();
    if (!label || !whole.width) continue;
    const isSvg = element.tagName === "text";
    const size = parseFloat(getComputedStyle(element).fontSize) * (isSvg ? element.getCTM().a : 1);
    const trim = isSvg ? 3 : 1;
    const box = {left: whole.left + 1, right: whole.right - 1,
                 top: whole.top + trim, bottom: whole.bottom - trim};
    if (size < 15.9) faults.push(`${label} is ${size} px`);
    if (!inside(box, element.ownerSVGElement?.getBoundingClientRect() ?? screen))
      faults.push(`${label} is cut off`);
    if (element.tagName === "P" && element.scrollHeight > element.clientHeight + 2)
      faults.push(`${label} overflows`);
    for (const [other, at, name] of seen)
      if (!other.contains(element) && box.left < at.right && at.left < box.right
          && box.top < at.bottom && at.top < box.bottom) faults.push(`${label} overlaps ${name}`);
    seen.push([element, box, label]);
  }
  for (const svg of root.querySelectorAll(".picture svg")) {
    const active = svg.querySelectorAll("[data-active]");
    if (active.length !== 1) faults.push(`${active.length} nodes are active`);
    else if (!inside(active[0].getBoundingClientRect(), svg.getBoundingClientRect()))
      faults.push("the active node is off screen");
  }
  return faults;
}"""


def field(page, label, **how):
    """One of Streamlit's fields. One that was just replaced stays for a moment, hidden."""
    return page.get_by_label(label, **how).filter(visible=True)


def choose(page, menu, choice):
    page.get_by_role("combobox", name=menu, exact=True).filter(visible=True).click()
    page.get_by_role("option", name=choice, exact=True).click()


def frames(page, count=3):
    page.evaluate(
        "async (count) => { while (count--) await new Promise(requestAnimationFrame) }", count
    )


def eventually(page, check):
    """Repeats `check` until its assertions hold, as a page takes some frames to be laid out."""
    failures = []

    def holds():
        try:
            check()
        except AssertionError as failure:
            failures.append(failure)
            if len(failures) > 300:
                raise
            return False
        return True

    until(holds, pause=lambda _: frames(page))


def at_rest(page):
    """Waits until Streamlit's page has stood still for half a second of frames."""
    page.evaluate(
        """async () => {
          for (let still = 0; still < 30; await new Promise(requestAnimationFrame))
            still = document.querySelector("[data-test-script-state=notRunning]") ? still + 1 : 0;
        }"""
    )


class Driver:
    def __init__(self, page, url=None, wait=True):
        """Without an address, it is the player that the page is about to show."""
        self.page, self.root = page, page.get_by_test_id("player")
        self.sentence = page.get_by_test_id("sentence")
        self.active = self.root.locator("[data-active]")
        self.alert = self.root.get_by_role("alert")
        if url:
            page.goto(url)
        if wait:
            self.wait()

    def wait(self):
        expect(self.root).to_have_attribute("data-busy", "false", timeout=120_000)

    def press(self, key, times=1):
        for _ in range(times):
            self.page.keyboard.press(key)
        self.wait()

    def click(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()
        self.wait()

    def type(self, label, text):
        self.root.get_by_label(label).fill(text)
        self.press("Enter")

    @property
    def moment(self):
        data = self.root.evaluate("(root) => ({...root.dataset})")
        return int(data["iteration"]), data["phase"], int(data["beat"])

    def cards(self):
        """Each card's counts, by its node's number."""
        return self.root.locator("[data-node]:has([data-role=counts])").evaluate_all(
            """(cards) => Object.fromEntries(cards.map((card) => [card.dataset.node,
                 [...card.querySelectorAll("[data-role=counts]")].map((t) => t.textContent).join("")
               ]))"""
        )

    def scores(self):
        return self.root.locator("[data-score-of]").evaluate_all(
            """(rows) => Object.fromEntries(rows.map((row) =>
                 [row.dataset.scoreOf, row.querySelector("[data-role=score]").textContent]))"""
        )

    def unreadable(self):
        return self.root.evaluate(UNREADABLE)

    def expect_readable(self):
        def check():
            assert self.unreadable() == []

        eventually(self.page, check)
