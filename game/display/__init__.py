"""What turns a view of the table into template context."""
