"""Making questions for practice, and choosing the next one."""
