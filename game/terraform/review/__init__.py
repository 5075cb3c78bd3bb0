"""The history of a game of Terraform, and all that is worked out from it."""
