"""Tables in and out, the corpus registry, phonetic labels and pair mining."""
