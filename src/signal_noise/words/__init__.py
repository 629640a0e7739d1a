"""Words: what the numbers mean, in sentences that are true of them."""
