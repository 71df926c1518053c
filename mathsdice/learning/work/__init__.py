"""A pupil's work: the workbook, and the entries that can rebuild it."""
