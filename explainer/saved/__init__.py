"""A saved search: the link and the whole recording, so that it opens without searching."""

from explainer.saved.file import read_search as read_search
from explainer.saved.file import write_search as write_search
