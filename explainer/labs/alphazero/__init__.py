"""AlphaZero, small enough for a laptop. The loop itself is in training.py."""
