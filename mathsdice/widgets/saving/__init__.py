"""The first and last widgets of a lesson, and the copy of the work that the browser keeps."""
