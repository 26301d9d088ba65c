"""What the command line has set up for the app."""

from explainer.link import Link

routes: list[object] = []  # served beside Streamlit's own
# What a visit without a link opens on
first_links = [Link(position="X...O...X")]  # the command line may add one; the last counts
