"""What the games share: boards, bit sets, random choices and typed input."""
