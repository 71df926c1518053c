"""The forms that a question can take. stored.py turns them into plain data and back."""
