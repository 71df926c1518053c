"""The pupil page: a lesson's notebook with no code. It needs Tornado, and no Jupyter server."""
