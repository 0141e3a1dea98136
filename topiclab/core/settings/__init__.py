"""What the user can set, one frozen record for each stage."""
