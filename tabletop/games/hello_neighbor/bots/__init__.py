"""Bots for Hello Neighbor. They know what their seat's phone would show, and remember nothing.

Their timing shows nothing: a bot passes at the moment when it would have declared, and in Trading
chance alone says when it sits down.
"""
