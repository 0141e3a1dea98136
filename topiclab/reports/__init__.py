"""One outline, written as slides, reports and spreadsheets."""
