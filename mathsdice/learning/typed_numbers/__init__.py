"""Reading numbers as children type them."""
