"""Works around a fault of Streamlit 1.69, which can take a fragment off the page for a moment.

When a fragment's run starts, Streamlit drops what the run before has not yet sent of that fragment.
If that was a run of the whole page, the browser then removes those elements as stale. The player
would lose its place, its waiting clicks and the full screen.
"""

from streamlit.runtime.forward_msg_queue import ForwardMsgQueue

streamlits_clear = ForwardMsgQueue.clear


def clear(
    self: ForwardMsgQueue,
    retain_lifecycle_msgs: bool = False,
    fragment_ids_this_run: list[str] | None = None,
) -> None:
    fragments_to_drop: list[str] | None = None if fragment_ids_this_run is None else []
    streamlits_clear(self, retain_lifecycle_msgs, fragments_to_drop)


def keep_unsent_fragments() -> None:
    ForwardMsgQueue.clear = clear  # type: ignore[method-assign]
