// A search of Nim with 15 stones. It follows the lines of C++ in docs/homework.md.
#include <algorithm>
#include <cmath>
#include <random>

double ucb1(const Node* node) {
    double exploration = std::sqrt(2 * std::log(node->parent->visits) / node->visits);
    return node->reward / node->visits + exploration;
}

int main() {
    std::mt19937 dice(1);
    Node root;
    Recorder recorder("run.jsonl");
    for (int iteration = 0; iteration < 500; iteration++) {
        Node *node = &root, *added = nullptr;
        int stones = 15;
        while (stones && !added) {
            auto& children = node->children;
            if (int(children.size()) < std::min(3, stones)) {
                children.push_back(added = new Node{node, int(children.size()) + 1});
                node = added;
            } else {
                auto is_worse = [](Node* a, Node* b) { return ucb1(a) < ucb1(b); };
                node = *std::max_element(children.begin(), children.end(), is_worse);
            }
            stones -= node->move;
        }
        double result = 1;  // whoever takes the last stone wins
        for (; stones; result = 1 - result) stones -= 1 + dice() % std::min(3, stones);
        for (Node* each = node; each; each = each->parent, result = 1 - result) {
            each->visits += 1;
            each->reward += result;
        }
        recorder.step(node, added != nullptr);
    }
}
