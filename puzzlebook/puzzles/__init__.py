"""Recipes, IDs and the kinds of puzzle. Nothing outside this package asks which kind it has."""
