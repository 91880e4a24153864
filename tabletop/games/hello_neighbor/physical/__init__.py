"""Hello Neighbor with the cards from the box: only the board runs, so there is nothing to leak."""
