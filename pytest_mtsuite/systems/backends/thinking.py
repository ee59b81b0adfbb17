"""Removing a model's reasoning from its reply: it quotes both right and wrong words."""

from pytest_mtsuite.outputs.fault import Fault, Unfinished

MARKS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",
    "<seed:think>": "</seed:think>",
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<|START_THINKING|>": "<|END_THINKING|>",
    "<|channel>thought": "<channel|>",
    "<|channel|>analysis": "<|channel|>final<|message|>",
}
ONLY_THOUGHT = Unfinished("the model only thought")


def without_thinking(reply: str, source: str) -> str | Fault:
    """A mark that the source has too is its markup, and stays."""
    marks = {
        start: end for start, end in MARKS.items() if start not in source and end not in source
    }
    answer = reply
    # A chat template may open the reasoning in the prompt, so an end needs no start.
    for end in marks.values():
        answer = answer.rpartition(end)[2]
    for start in marks:
        answer = answer.partition(start)[0]
    return answer.strip() if answer.strip() or not reply.strip() else ONLY_THOUGHT
