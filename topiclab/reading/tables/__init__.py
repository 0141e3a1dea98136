"""Delimited files, workbooks and records, as tables of text."""
