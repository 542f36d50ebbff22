"""The `hf-translit` command, and the command line of training."""
