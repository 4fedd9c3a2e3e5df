"""The Deep Dig: the pithead, then for each dig its shafts and its outcome, and the ending."""
