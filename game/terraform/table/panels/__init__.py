"""The parts of Terraform's table. Each takes values and callbacks."""
