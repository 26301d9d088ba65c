"""The lab on P-games."""
