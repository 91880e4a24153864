"""Not So Neighborly with cards that the rig deals, and every rule enforced."""
