"""The two labs: one races a pupil's strategy, and the other tests a change to the rules."""
