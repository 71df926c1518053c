"""A teacher's settings in a link, and what they change in a lesson."""
