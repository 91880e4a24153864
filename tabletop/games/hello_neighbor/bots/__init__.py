"""Bots for Hello Neighbor. They know what their seat's phone would show, and remember nothing.

Whether a bot makes a public move when it is asked never depends on its cards: with or without a
set it answers at the same moment, and in Trading chance alone says when it sits down.
"""
