"""What people see of results, and their say over them."""
