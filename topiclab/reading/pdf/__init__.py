"""The body text of PDF files, page by page."""
