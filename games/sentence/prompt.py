"""What the model is asked. Without the examples, so small a model writes long, rambling lines."""

REQUEST = "Write a short sentence with the words: {}."
EXAMPLES = {
    ("cat", "milk", "kitchen"): "The cat drank milk in the kitchen.",
    ("letter", "rain", "girl"): "A girl read her letter in the rain.",
    ("boat", "friend", "island"): "My friend sailed a boat to the island.",
}


def chat(words: tuple[str, ...]) -> list[dict[str, str]]:
    messages = []
    for given, reply in EXAMPLES.items():
        messages += [request(given), {"role": "assistant", "content": reply}]
    return [*messages, request(words)]


def request(words: tuple[str, ...]) -> dict[str, str]:
    return {"role": "user", "content": REQUEST.format(", ".join(words))}
