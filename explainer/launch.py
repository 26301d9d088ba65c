"""What a visit without a link opens on."""

from explainer.link import Link

first_links = [Link(position="X...O...X")]  # the command line may add one; the last counts
