"""The real language model. Importing this takes seconds, so only a call that needs it does."""

from pathlib import Path
from threading import Lock
from typing import NamedTuple

import torch
from cachetools import LRUCache
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache
from transformers.utils import logging

from games.sentence.prompt import chat
from games.sentence.tokens import CHOICES, Answer, Prefix, Token

MOST_BYTES = 100_000_000  # of keys and values: about 2,000 tokens
Key = tuple[tuple[str, ...], Prefix]  # the given words, and the reply so far


class Step(NamedTuple):
    """What the model made of a prompt, or of one more token."""

    memory: torch.Tensor  # their keys and values: layer, key or value, batch, head, token, number
    answer: Answer


class LanguageModel:
    def __init__(self, folder: Path) -> None:
        logging.disable_progress_bar()
        self.tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True)
        self.network = AutoModelForCausalLM.from_pretrained(
            folder, local_files_only=True, dtype=torch.float32
        )
        self.steps = LRUCache[Key, Step](MOST_BYTES, lambda s: s.memory.nbytes)
        self.lock = Lock()

    def answer(self, words: tuple[str, ...], prefix: Prefix) -> Answer:
        """The likeliest tokens after a reply that begins with `prefix`."""
        with self.lock, torch.inference_mode():
            # Always token by token, so that the numbers do not depend on what the cache holds.
            past: list[torch.Tensor] = []
            for length in range(len(prefix) + 1):
                key = words, prefix[:length]
                if key not in self.steps:
                    tokens = [prefix[length - 1]] if length else self.encode(words)
                    self.steps[key] = self.step(tokens, past)
                past.append(self.steps[key].memory)
            return self.steps[key].answer

    def encode(self, words: tuple[str, ...]) -> list[int]:
        text = self.tokenizer.apply_chat_template(
            chat(words), add_generation_prompt=True, tokenize=False
        )
        return list(self.tokenizer.encode(text))

    def step(self, tokens: list[int], past: list[torch.Tensor]) -> Step:
        cache = DynamicCache([tuple(layer) for layer in torch.cat(past, dim=-2)] if past else None)
        output = self.network(torch.tensor([tokens]), cache=cache, logits_to_keep=1)
        new = slice(-len(tokens), None)
        memory = [torch.stack((keys[:, :, new], values[:, :, new])) for keys, values, *_ in cache]
        probabilities, ids = output.logits[0, -1].softmax(-1).topk(CHOICES)
        answer = map(self.token, ids.tolist(), probabilities.tolist())
        return Step(torch.stack(memory), tuple(answer))

    def token(self, id: int, probability: float) -> Token:
        """Later digits differ between processors, and would make recordings longer."""
        text = self.tokenizer.decode([id], skip_special_tokens=True)
        return Token(id, text, float(f"{probability:.3g}"))
