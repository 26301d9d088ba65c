"""The application: pages, links, lessons and the command line."""
