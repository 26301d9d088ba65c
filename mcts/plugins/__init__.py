"""A user's own selection formula or rollout policy, which the search runs uncompiled.

Start reading at formula.py and policy.py. docs/own-game.md is the manual.
"""
