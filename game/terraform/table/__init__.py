"""Terraform's table screen, with its panels, sheets and art."""
