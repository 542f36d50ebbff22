"""Recipes, the training loop and distillation."""
