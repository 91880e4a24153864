"""Hello Neighbor with no box: the rig deals, and a card layer drives the board."""
