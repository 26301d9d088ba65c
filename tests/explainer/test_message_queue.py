import pytest
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.forward_msg_queue import ForwardMsgQueue

from explainer import message_queue

FINISHED = ForwardMsg(script_finished=ForwardMsg.FINISHED_SUCCESSFULLY)


def player(text):
    element = {"fragment_id": "player", "new_element": {"text": {"body": text}}}
    return ForwardMsg(delta=element, metadata={"delta_path": [0, 4]})


def after_a_run_of_the_page():
    queue = ForwardMsgQueue()
    queue.enqueue(player("first"))
    queue.enqueue(ForwardMsg(script_finished=FINISHED.script_finished))
    return queue


def test_streamlit_still_needs_the_workaround():
    queue = after_a_run_of_the_page()
    message_queue.streamlits_clear(queue, True, ["player"])
    assert queue.flush() == [FINISHED]


@pytest.mark.parametrize(
    ("fragments", "kept"),
    [
        (["player"], [player("first"), FINISHED]),
        (None, [ForwardMsg(script_finished=ForwardMsg.FINISHED_EARLY_FOR_RERUN)]),
    ],
)
def test_a_run_that_counts_as_finished_arrives_whole(fragments, kept):
    message_queue.keep_unsent_fragments()
    queue = after_a_run_of_the_page()
    queue.clear(retain_lifecycle_msgs=True, fragment_ids_this_run=fragments)
    queue.enqueue(player("second"))
    assert queue.flush() == [*kept, player("second")]
