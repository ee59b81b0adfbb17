"""A local web app and spreadsheets for labelling outputs."""
