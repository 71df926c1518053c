"""The experiment and the labs: widgets that predict first, and then roll a great many dice."""
