"""The Plotly traces and layout of each kind of chart, as plain dictionaries."""
