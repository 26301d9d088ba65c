"""A user's own selection formula or rollout policy, which the search runs uncompiled.

Start reading at formula.py and policy.py. docs/plug-ins.md is the manual.
"""
