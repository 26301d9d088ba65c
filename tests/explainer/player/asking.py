"""Asks the server's function as the player in a browser does."""

from explainer.server import answers


class Player:
    def __init__(self, link, file=""):
        self.link, self.file, self.traces, self.sent = link, file, {}, []

    def ask(self, **request):
        partial = {
            key: len(trace["leaf"]) for key, trace in self.traces.items() if trace["partial"]
        }
        state = {"link": self.link, "have": {key: [] for key in self.traces}, "partial": partial}
        message = answers.player({**state, "file": self.file, **request})
        if "link" in message:
            self.link = message["link"] | message["view"]
            self.sent += [side["trace"] for side in message["sides"] if "trace" in side]
            self.traces = {
                side["key"]: side.get("trace") or self.traces[side["key"]]
                for side in message["sides"]
            }
        return message

    def ask_to_the_end(self):
        while "progress" in (message := self.ask()):
            pass
        return message
