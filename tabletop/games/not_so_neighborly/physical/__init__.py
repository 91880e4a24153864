"""Not So Neighborly with the cards from the box. The rig tracks no hands and counts no actions."""
