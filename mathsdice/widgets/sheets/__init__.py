"""The reflection sheet that a pupil fills in, and the editor in which a teacher adapts it."""
