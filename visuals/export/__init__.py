"""A trace as files that need no server: a page, pictures, tables and worksheets."""
