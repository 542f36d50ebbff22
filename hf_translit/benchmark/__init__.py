"""Speed and memory beside other tools. It needs the `benchmark` extra, and Linux."""
