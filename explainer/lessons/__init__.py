"""Lessons: paths of captioned stops through real searches. docs/lecturing.md has the format."""

from explainer.lessons.captions import for_player as for_player
from explainer.lessons.file import read_lesson as read_lesson
from explainer.lessons.file import write_lesson as write_lesson
from explainer.lessons.lesson import Lesson as Lesson
from explainer.lessons.lesson import Stop as Stop
from explainer.lessons.shipped import find_lesson as find_lesson
