"""Sharing a lesson: links that carry the teacher's settings, and a sheet with their QR codes."""
