"""What the menus beside a player offer, and what using them does. The app and the site draw it."""
