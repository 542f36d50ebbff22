"""All that a trained model needs to run. Flat, because export copies it into a Hub repository."""
