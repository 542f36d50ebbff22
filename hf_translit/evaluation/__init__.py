"""The `evaluate` metric, and scoring a model on a corpus."""
