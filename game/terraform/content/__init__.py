"""Terraform's cards, boards and figures: one frozen value for each edition."""
