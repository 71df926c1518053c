"""A live class: one lesson, served to the room from the teacher's computer."""
