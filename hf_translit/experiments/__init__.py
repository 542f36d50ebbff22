"""Many training runs at once: the papers' tables, and hyperparameter search."""
