"""What the player and the board are answered. It needs no Streamlit, thread or process."""
