"""Terraform's pictures."""
