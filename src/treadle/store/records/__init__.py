"""What a store keeps besides logs and their projections, each with its queries."""
