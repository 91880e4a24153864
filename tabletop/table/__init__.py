"""The running table: one loop, gestures, timers, cues and the journal. It knows no game."""
