"""The lab that sweeps a setting."""
