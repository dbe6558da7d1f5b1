"""A study's document as a file to keep or send: a page with charts, or a table for a spreadsheet."""
