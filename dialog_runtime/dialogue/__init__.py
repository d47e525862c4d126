"""The course of a conversation. It sees commands, and never the user's words or their language.

`apply` takes a turn's commands into the state, and `advance` then runs the flows until one has to wait.
"""
