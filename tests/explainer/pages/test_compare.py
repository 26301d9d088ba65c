from explainer.compute.cache import cached_trace
from explainer.link import Link


def depth(link):
    trace = cached_trace(link)
    return max(len(trace.nodes.path_to(node)) - 1 for node in trace.log.child)


def test_it_opens_on_a_deep_tree_beside_a_shallow_one(visit):
    page = visit("compare")
    assert page.message["view"].items() >= {"at": "2000", "answer": "true", "view": "tree"}.items()
    assert page.message["titles"] == ["c = 0.2", "c = 2"]
    deep, shallow = map(depth, Link.read(page.message["link"]).sides())
    assert deep >= 3 * shallow

    (button,) = (each for each in page.app.button if each.label.startswith("Go to iteration"))
    page.click(button.label)
    assert "answer" not in page.message["view"]


def test_a_link_to_one_search_is_compared_with_a_small_c(visit):
    assert visit("compare?iterations=20").message["link"]["b.c"] == "0.2"
