"""What happens at the table between a tap and a move: sums and talk."""
