"""Fitting a maze's ink to its true outline. The cells, passages and ends stay as they are."""
