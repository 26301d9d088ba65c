"""What a test does in Firefox and WebKit, in terms of the WebDriver commands that both have.

A browser supplies `go`, `refresh`, `run`, `find`, `perform`, `screenshot` and `keys`.
"""

from tests.waiting import until

IDLE = '[data-testid=player][data-busy="false"]'
TEXTS = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
OPTION = "return [...arguments[0].options].find((option) => option.label === arguments[1])"
BOX = """arguments[0].scrollIntoView({block: "nearest"});
const {x, y, width, height} = arguments[0].getBoundingClientRect();
return [x, y, width, height]"""
DRAG_STEPS = 10


class WebDriver:
    def open(self, address):
        self.go(address)
        self.wait()

    def reload(self):
        self.refresh()
        self.wait()

    def wait(self):
        self.wait_until(lambda: self.texts(IDLE))

    def wait_until(self, condition):
        return until(condition)

    def evaluate(self, expression):
        """In the page's own scope. A promise is awaited."""
        return self.run(f"return {expression}")

    def texts(self, selector):
        return self.run(TEXTS, selector)

    def click(self, selector):
        self.find(selector).click()

    def press(self, *keys):
        """Together. Each is a character, or a name in WebDriver's Keys, such as PAGE_DOWN."""
        values = [getattr(self.keys, key, key) for key in keys]
        actions = [{"type": kind, "value": v} for kind in ("keyDown", "keyUp") for v in values]
        self.perform({"type": "key", "id": "keyboard", "actions": actions})
        self.wait()

    def choose(self, selector, label):
        """Picks an option of a select."""
        self.wait_until(lambda: self.run(OPTION, self.find(selector), label)).click()
        self.wait()

    def type(self, selector, text):
        """Types over a field's text, and presses Enter. Clearing it first would send a change."""
        field = self.find(selector)
        self.run("arguments[0].focus(); arguments[0].select()", field)
        field.send_keys(self.keys.BACK_SPACE + text + self.keys.ENTER)
        self.wait()

    def drag(self, selector, from_share, to_share):
        """Drags the mouse along a slider, between two shares of its width."""
        left, top, width, height = self.run(BOX, self.find(selector))

        def move(step):
            share = from_share + (to_share - from_share) * step / DRAG_STEPS
            x = left + 1 + share * (width - 2)  # the very edge is outside
            return {"type": "pointerMove", "x": round(x), "y": round(top + height / 2)}

        first, *others = map(move, range(DRAG_STEPS + 1))
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.perform(mouse | {"actions": [first, down, *others, up]})
        self.wait()
