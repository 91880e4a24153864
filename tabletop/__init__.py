"""A narrator, referee and stage prop for card games."""
