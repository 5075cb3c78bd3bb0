"""What opens over Pollution Market's table or stands in for it: help, options and the ending."""
