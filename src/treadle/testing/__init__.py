"""Models for your tests. Only the model is scripted: agents, tools and the store are the real ones."""

from treadle.testing.replay import DepartureError, ReplayModel, replay
from treadle.testing.scripted import FunctionModel, ScriptedModel, Step, call

__all__ = ["DepartureError", "FunctionModel", "ReplayModel", "ScriptedModel", "Step", "call", "replay"]
