"""What opens over Drawdown's table or stands in for it: help, options and the ending."""
