"""What is stored or passed on: records, links, spoken codes and CSV."""
