"""Turns touches and tags into whatever the game's `Controls` say that they mean."""
