"""The bandit lab: UCB1 without a tree."""
