"""The classes of `Event.data`."""

from treadle.core.events import *  # noqa: F403
