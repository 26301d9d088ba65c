"""The neural network that a search can ask, and its file. The AlphaZero lab trains it."""
