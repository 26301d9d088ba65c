"""Diagrams as HTML. Their shapes are SVG and scale, while their words keep their size."""
