"""What opens over Terraform's table or stands in for it: help, options and the ending."""
