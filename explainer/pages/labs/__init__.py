"""The labs: pages whose figures are computed on the spot."""
