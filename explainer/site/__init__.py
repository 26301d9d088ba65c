"""The live explainer as a folder of static files. docs/site.md describes it.

engine.py, menus.py and budgets.py run in a visitor's browser. The rest builds the folder.
"""
