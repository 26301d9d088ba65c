"""plotly charts of a search, of the labs and of training."""
