"""What Terraform's things are called, and its events as sentences."""
